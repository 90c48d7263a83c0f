;; The storage of platform.h, for an image that has nowhere to save.

        .include "seam.inc"

        .bss
_storage_block: .res STORAGE_SIZE

        .code
_storage_read:
_storage_write:
        lda     #STORAGE_NONE
        ldx     #0
        rts
