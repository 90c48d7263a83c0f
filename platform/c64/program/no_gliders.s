;; In place of gliders.s, for an image that has no room for it.

        .include "hardware.inc"

        .code
sprites_begin:
sprites_frame:
        rts
