;; The C64's keys, for platform/commodore/typing.s.

        .include "constants.inc"
        .include "hardware.inc"
        .include "../commodore/typing.inc"

        .segment "LINE"
characters:     .byte TYPED_DELETE, TYPED_RETURN, 0, 0, 0, 0, 0, 0
                .byte "3WA4ZSE", 0
                .byte "5RD6CFTX"
                .byte "7YG8BHUV"
                .byte "9IJ0MKON"
                .byte "+PL-.:@,"
                .byte 0, "*;", 0, 0, "=", 0, "/"
                .byte "1", 0, 0, "2 ", 0, "Q", 0

;; Like the frame interrupt's scan, this leaves no row selected.
.proc read_row
        php
        sei
        io_in
        lda     CIA1_PRA
        and     CIA1_PRB
        pha
        lda     bits,x
        eor     #$ff
        sta     CIA1_PRA
        nop                     ; the keyboard's wires are slow
        ldy     CIA1_PRB
        lda     #$ff
        sta     CIA1_PRA
        nop
        pla
        and     CIA1_PRB
        and     CIA1_PRA
        io_out
        plp
        eor     #$ff
        cmp     #1
        tya
        eor     #$ff
        rts
.endproc
