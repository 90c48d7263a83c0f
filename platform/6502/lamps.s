;; The panel's live cells. src/features/brains/panel/lamps.h is the contract, and lamps.c the twin.

        .include "seam.inc"
        .import _LOOKS, _readings, _neuron_activity
        .export _lamp_count, _lamp_x, _lamp_y, _lamp_source, _lamp_style, _lamp_shown
        .export _lamps_allowance, _lamps_show_neurons, _lamps_show_others

LOOK_TILE       = LOOK_LIT - 1

        .segment "BRAINS_PANEL_LAMPS_BSS"
_lamp_count:    .res 1
_lamp_x:        .res MAX_LAMPS
_lamp_y:        .res MAX_LAMPS
_lamp_source:   .res MAX_LAMPS
_lamp_style:    .res MAX_LAMPS
_lamp_shown:    .res MAX_LAMPS
_lamps_allowance:
                .res 1
lamp:           .res 1
first_other:    .res 1

        .segment "BRAINS_PANEL_LAMPS_DATA"
ink_of_look:    .byte INK_BLUE, INK_CYAN, INK_WHITE, INK_YELLOW

        .segment "BRAINS_PANEL_LAMPS_CODE"

;; in: A = look; X = lamp    out: Z set if the allowance is spent    keeps: X
.proc draw
        stx     lamp
        sta     _lamp_shown,x
        asl     a
        rol     a
        rol     a
        and     #3
        tay
        lda     ink_of_look,y
        sta     _pen_ink
        lda     _lamp_x,x
        sta     _pen_x
        lda     _lamp_y,x
        sta     _pen_y
        lda     _lamp_shown,x
        and     #LOOK_TILE
        clc
        adc     #TILE_PANEL
        jsr     _video_put
        ldx     lamp
        dec     _lamps_allowance
        rts
.endproc

;; in: A = neurons
.proc _lamps_show_neurons
        tax
        lda     _lamps_allowance
        beq     done
next:   dex
        bmi     done
        ldy     _neuron_activity,x
        lda     _LOOKS,y
        cmp     _lamp_shown,x
        beq     next
        jsr     draw
        bne     next
done:   rts
.endproc

;; in: A = neurons
.proc _lamps_show_others
        sta     first_other
        ldx     _lamp_count
        lda     _lamps_allowance
        beq     done
next:   dex
        cpx     first_other
        bcc     done
        ldy     _lamp_source,x
        lda     _readings,y
        adc     _lamp_style,x   ; and the carry
        tay
        lda     _LOOKS - 1,y
        cmp     _lamp_shown,x
        beq     next
        jsr     draw
        bne     next
done:   rts
.endproc
