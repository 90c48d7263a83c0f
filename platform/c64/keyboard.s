;; The keyboard of src/features/link/protocol/pipe.h: the keys that an address is typed with.

        .include "constants.inc"
        .include "hardware.inc"
        .export _keyboard_typed

ROWS            = 8

        .segment "LINE"
reported:       .res ROWS       ; the keys that are down and have been returned, a bit a column

characters:     .byte TYPED_DELETE, TYPED_RETURN, 0, 0, 0, 0, 0, 0
                .byte "3WA4ZSE", 0
                .byte "5RD6CFTX"
                .byte "7YG8BHUV"
                .byte "9IJ0MKON"
                .byte "+PL-.:@,"
                .byte 0, "*;", 0, 0, "=", 0, "/"
                .byte "1", 0, 0, "2 ", 0, "Q", 0
bits:           .byte $01, $02, $04, $08, $10, $20, $40, $80

;; Like the frame interrupt's scan, this leaves no row selected.
;; in: X = row    out: carry clear and A = its keys that are down; carry set if a stick is pulled
;; keeps: X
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

.proc _keyboard_typed
        ldx     #ROWS - 1
next_row:
        jsr     read_row
        bcs     none
        pha
        and     reported,x
        sta     reported,x
        pla
        eor     reported,x
        bne     pressed
        dex
        bpl     next_row
none:   lda     #0
        tax
        rts

pressed:
        ldy     #$ff
next_column:
        iny
        lsr
        bcc     next_column
        lda     bits,y
        ora     reported,x
        sta     reported,x
        tya
add_row:
        dex
        bmi     look_up
        clc
        adc     #8
        bne     add_row
look_up:
        tay
        lda     characters,y
        inx
        rts
.endproc
