;; The Plus/4's own KERNAL variables.

        .include "../commodore/files.inc"

KERNAL_ZERO_PAGE = $90          ; and up
DEVICE          = $ae           ; the last one used
