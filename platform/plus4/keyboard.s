;; The Plus/4's keys, for platform/commodore/typing.s.

        .include "constants.inc"
        .include "../commodore/typing.inc"
        .import _keys_of_row

        .segment "LINE"
characters:     .byte TYPED_DELETE, TYPED_RETURN, 0, 0, 0, 0, 0, "@"
                .byte "3WA4ZSE", 0
                .byte "5RD6CFTX"
                .byte "7YG8BHUV"
                .byte "9IJ0MKON"
                .byte 0, "PL", 0, ".:-,"
                .byte 0, "*;", 0, 0, "=+/"
                .byte "1", 0, 0, "2 ", 0, "Q", 0

.proc read_row
        stx     row+1
        lda     bits,x
        sei                     ; the frame interrupt uses the latch too
        jsr     _keys_of_row
        cli
row:    ldx     #0
        clc
        rts
.endproc
