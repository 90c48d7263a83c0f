;; The riders' step. src/game/step.h is the contract, and step.c the twin.
;; Throughout, X is the rider in hand and Y another.

        .include "grid.inc"
        .import _rider_intent, _rider_alive, _rider_x, _rider_y, _rider_heading, _rider_head
        .import _rider_length, _rider_power, _rider_target_x, _rider_target_y, _rider_hit
        .import _HEAD_SHAPE
        .importzp tmp1, tmp2
        .export _step_turn, _step_boosters, _step_everybody

;; src/game/riders.h and cell.h
REVERSAL        = $02

UNHARMED        = $ff

target_x        = tmp1
cell            = tmp1
reach           = tmp2
crashes         = tmp2

        .segment "GAME_STEP_BSS"
moving:         .res MAX_RIDERS
verdict:        .res MAX_RIDERS

        .segment "GAME_STEP_CODE"

.proc _step_turn
        ldx     #MAX_RIDERS - 1
each:   lda     _rider_alive,x
        beq     next
        lda     _rider_intent,x
        and     #INTENT_HEADING
        tay
        eor     _rider_heading,x
        cmp     #REVERSAL
        beq     next
        tya
        sta     _rider_heading,x
next:   dex
        bpl     each
        rts
.endproc

;; Aims a moving rider, and judges it against the arena and the riders before it.
;; in: X = rider    keeps: X
.proc judge
        lda     _rider_power,x
        and     #INTENT_TELEPORT
        lsr     a
        .assert ::INTENT_TELEPORT / 2 = ::TELEPORT_REACH, error, "a teleport's bit gives its reach"
        sta     reach
        lda     _rider_x,x
        sta     target_x
        lda     _rider_y,x
fly:    ldy     _rider_heading,x
        clc
        adc     grid_step_y,y
        sta     _rider_target_y,x
        lda     target_x
        clc
        adc     grid_step_x,y
        sta     target_x
        sta     _rider_target_x,x
        ldy     _rider_target_y,x
        grid_locate
        lda     (ptr1),y
        ldy     reach
        beq     land
        dec     reach
        beq     land
        cmp     #CELL_BORDER
        beq     land
        lda     _rider_target_y,x
        bpl     fly             ; always
land:   tay
        bne     solid

        txa
        tay
rival:  dey
        bmi     done
        lda     _rider_target_x,y
        cmp     target_x
        bne     rival
        lda     _rider_target_y,y
        cmp     _rider_target_y,x
        bne     rival
        lda     moving,y
        beq     rival
        lda     verdict,x
        asl     a               ; the carry is set if it was UNHARMED
        tya
        bcs     :+
        lda     #HIT_SCENERY
:       sta     verdict,x
        lda     verdict,y
        asl     a
        txa
        bcs     :+
        lda     #HIT_SCENERY
:       sta     verdict,y
        bpl     rival           ; always

solid:  cmp     #CELL_TRAIL
        bcs     wall
        lda     #HIT_SCENERY
        sta     verdict,x
done:   rts

wall:   and     #CELL_OWNER
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        sta     verdict,x
        rts
.endproc

;; Does the work of grid_change() in line, which saves a quarter of the tick.
;; in: X = rider    keeps: X
.proc move
        lda     _rider_head,x
        and     #<~CELL_EXIT
        ora     _rider_heading,x
        sta     cell
        grid_list {_rider_x,x}, {_rider_y,x}
        grid_locate
        lda     cell
        sta     (ptr1),y        ; its mark is solid already

        and     #CELL_OWNER
        ora     #CELL_TRAIL
        ldy     _rider_power,x
        cpy     #INTENT_TELEPORT
        bne     shape
        eor     #CELL_TRAIL ^ CELL_LANDING
shape:  ldy     _rider_heading,x
        ora     _HEAD_SHAPE,y
        sta     _rider_head,x
        grid_list {_rider_target_x,x}, {_rider_target_y,x}
        sta     _rider_x,x
        grid_locate
        lda     _rider_head,x
        sta     (ptr1),y
        grid_locate_mark
        lda     #MARK_SOLID
        sta     (ptr1),y
        lda     _rider_target_y,x
        sta     _rider_y,x

        txa
        asl     a
        tay
        lda     _rider_length,y
        adc     #1
        sta     _rider_length,y
        bcc     done
        lda     _rider_length+1,y
        adc     #0
        sta     _rider_length+1,y
done:   rts
.endproc

;; out: A = crashes, X = 0
.proc _step_boosters
        ldx     #MAX_RIDERS - 1
each:   lda     _rider_power,x
        and     #INTENT_BOOST
        beq     choose
        lda     _rider_alive,x
choose: sta     moving,x
        lda     #UNHARMED
        sta     verdict,x
        dex
        bpl     each
        bmi     step            ; always
.endproc

;; out: A = crashes, X = 0
.proc _step_everybody
        ldx     #MAX_RIDERS - 1
each:   lda     _rider_alive,x
        sta     moving,x
        lda     #UNHARMED
        sta     verdict,x
        dex
        bpl     each
        .assert * = step, error, "step_everybody must fall into step"
.endproc

;; Nobody moves until everybody is judged.
.proc step
        ldx     #0
trial:  lda     moving,x
        beq     judged
        jsr     judge
judged: inx
        cpx     #MAX_RIDERS
        bne     trial

        ldx     #0
        stx     crashes
commit: lda     verdict,x
        bmi     unharmed
        sta     _rider_hit,x
        lda     #0
        sta     _rider_alive,x
        inc     crashes
        bne     next            ; always
unharmed:
        lda     moving,x
        beq     next
        jsr     move
next:   inx
        cpx     #MAX_RIDERS
        bne     commit
        lda     crashes
        ldx     #0
        rts
.endproc
