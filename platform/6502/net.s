;; Champion's network. src/ai/champion/net.h is the contract, and net.c the twin.

        .include "constants.inc"
        .import _sense, _SENSE_THRESHOLD, _SENSE_LAST_ROW, _NET_WEIGHTS
        .importzp tmp1, tmp2, tmp3
        .export _net_evaluate

index           = tmp1
held            = tmp2          ; a row that waits for a second one, or 0

        .zeropage
unit_sum:               .res NET_UNITS

        .segment "AI_CHAMPION_NET_CODE"

;; Two rows at once share each unit's load and store.
;; in: X and Y = rows
.proc add_rows
        .repeat ::NET_UNITS, unit
        lda     unit_sum + unit
        clc
        adc     _NET_WEIGHTS + unit * SENSE_ROWS,x
        clc
        adc     _NET_WEIGHTS + unit * SENSE_ROWS,y
        sta     unit_sum + unit
        .endrepeat
        rts
.endproc

;; out: A/X = the score
.proc _net_evaluate
floor   = tmp3                  ; the row below a sense's first
        lda     #0
        sta     held
        ldx     #NET_UNITS - 1
zero:   sta     unit_sum,x
        dex
        bpl     zero

        ldy     #SENSES - 1
sense:  lda     _SENSE_LAST_ROW,y
        sta     floor
        ldx     _SENSE_LAST_ROW + 1,y
        lda     _sense,y
step:   cmp     _SENSE_THRESHOLD,x
        bcs     picked
        dex
        cpx     floor
        bne     step
        beq     next            ; always
hold:   stx     held
        beq     next            ; always
picked: lda     held
        beq     hold
        sty     index
        tay
        jsr     add_rows
        lda     #0
        sta     held
        ldy     index
next:   dey
        bpl     sense
        ldx     held
        beq     sum
        iny
        jsr     add_rows

sum:    lda     #>NET_EVEN
        sta     index
        lda     #<NET_EVEN
        ldx     #NET_UNITS - 2
pair:   ldy     unit_sum,x
        bmi     odd
        clc
        adc     unit_sum,x
        bcc     odd
        inc     index
odd:    ldy     unit_sum + 1,x
        bmi     onward
        sec
        sbc     unit_sum + 1,x
        bcs     onward
        dec     index
onward: dex
        dex
        bpl     pair
        ldx     index
        rts
.endproc
