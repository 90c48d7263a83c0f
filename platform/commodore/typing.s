;; The keyboard of src/features/link/protocol/pipe.h: the keys that an address is typed with.

        .include "typing.inc"
        .export _keyboard_typed

ROWS            = 8

        .segment "LINE"
reported:       .res ROWS       ; the keys that are down and have been returned, a bit a column
bits:           .byte $01, $02, $04, $08, $10, $20, $40, $80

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
