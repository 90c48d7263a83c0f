;; The rooms' flood fill. src/features/rooms/plan.h is the contract, and plan.c the twin. cc65 calls
;; a routine to combine any two bytes, and this does little else.

        .include "grid.inc"
        .include "seam.inc"
        .import _paint_left, _paint_top
        .importzp _budget_owed, tmp1, tmp2
        .export _plan_floor, _plan_lit, _plan_unreached, _plan_light, _plan_cells, _plan_has_spilt
        .export _plan_owe := owe
        .export _plan_note, _plan_is_unreached, _plan_enter, _plan_flood, _plan_dim

TOP_CELL        = $01
BOTTOM_CELL     = $80

        .segment "ROOMS_PLAN_BSS"
_plan_floor:    .res PLAN_SIZE
_plan_lit:      .res PLAN_SIZE
_plan_unreached: .res PLAN_SIZE
_plan_light:    .res 1
_plan_cells:    .res 2
_plan_has_spilt: .res 1
queue_at:       .res PLAN_QUEUE
queue_cells:    .res PLAN_QUEUE
queue_first:    .res 1
queue_end:      .res 1
runs_left:      .res 1
dim_at:         .res 1
at:             .res 1
cells:          .res 1
tile:           .res 1

        .segment "ROOMS_PLAN_DATA"
strip_start:    .byte 0, PLAN_WIDTH, 2 * PLAN_WIDTH
bit_of_row:     .byte $01, $02, $04, $08, $10, $20, $40, $80
cells_in:       .byte 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4

        .segment "ROOMS_PLAN_CODE"

;; out: X = the cursor's byte, A = its bit, Y = the bit's number
.proc locate
        lda     _grid_y
        lsr     a
        lsr     a
        lsr     a
        tax
        lda     strip_start,x
        clc
        adc     _grid_x
        tax
        lda     _grid_y
        and     #PLAN_STRIP - 1
        tay
        lda     bit_of_row,y
        rts
.endproc

.proc _plan_note
        jsr     _grid_get
        php
        jsr     locate
        ora     _plan_lit,x
        eor     bit_of_row,y
        sta     _plan_lit,x
        lda     _plan_floor,x
        ora     bit_of_row,y
        plp
        beq     store
        eor     bit_of_row,y
store:  sta     _plan_floor,x
        rts
.endproc

.proc _plan_is_unreached
        jsr     locate
        and     _plan_unreached,x
        ldx     #0
        rts
.endproc

;; in: A = work    keeps: X, Y
.proc owe
        clc
        adc     _budget_owed
        sta     _budget_owed
        bcc     done
        inc     _budget_owed+1
done:   rts
.endproc

.proc _plan_enter
        lda     #0
        sta     _plan_cells
        sta     _plan_cells+1
        sta     queue_first
        sta     queue_end
        sta     _plan_has_spilt
        lda     #PLAN_SIZE - 1
        sta     dim_at
        jsr     locate
        .assert * = reach, error, "plan_enter must fall into reach"
.endproc

;; Reaches those of the cells that are new, and the whole runs that they are in.
;; in: X = byte, A = cells    keeps: X
.proc reach
        and     _plan_unreached,x
        beq     done
        ldy     #0
grow:   .repeat ::PLAN_GROWTH_WORK
        iny
        .endrepeat
        sta     tmp1
        lsr     a
        sta     tmp2
        lda     tmp1
        asl     a
        ora     tmp1
        ora     tmp2
        and     _plan_unreached,x
        cmp     tmp1
        bne     grow
        eor     _plan_unreached,x
        sta     _plan_unreached,x
        tya
        jsr     owe
        ldy     queue_end
        txa
        sta     queue_at,y
        lda     tmp1
        sta     queue_cells,y
        iny
        tya
        and     #PLAN_QUEUE - 1
        sta     queue_end
        cmp     queue_first
        bne     done
        lda     #1
        sta     _plan_has_spilt
done:   rts
.endproc

;; Takes the oldest run from the queue, and counts it.
;; in: Y = queue_first    out: at, cells
.proc take_run
        lda     queue_at,y
        sta     at
        ldx     queue_cells,y
        stx     cells
        iny
        tya
        and     #PLAN_QUEUE - 1
        sta     queue_first
        txa
        and     #$0f
        tay
        txa
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        tax
        lda     cells_in,x
        clc
        adc     cells_in,y
        adc     _plan_cells
        sta     _plan_cells
        bcc     counted
        inc     _plan_cells+1
counted:
        lda     #PLAN_RUN_WORK
        jmp     owe
.endproc

.proc reach_neighbours
        ldx     at
        dex
        lda     cells
        jsr     reach
        inx
        inx
        lda     cells
        jsr     reach
        lda     cells
        lsr     a
        bcc     below
        lda     at
        sbc     #PLAN_WIDTH
        tax
        lda     #BOTTOM_CELL
        jsr     reach
below:  lda     at
        bit     cells
        bpl     done
        clc
        adc     #PLAN_WIDTH
        tax
        lda     #TOP_CELL
        jmp     reach
done:   rts
.endproc

.proc _plan_flood
        lda     #PLAN_RUNS_A_CALL
        sta     runs_left
next:   ldy     queue_first
        cpy     queue_end
        beq     return_false
        jsr     take_run
        jsr     reach_neighbours
        ldy     _plan_light
        beq     unlit
        ldx     at
        lda     cells
        cpy     #LIGHT_ALL
        beq     light
        ora     _plan_lit,x
        eor     _plan_lit,x
light:  tay
        ora     _plan_lit,x
        sta     _plan_lit,x
        tya
        ldy     #TILE_LIT
        and     _plan_floor,x
        bne     draw
unlit:  dec     runs_left
        bne     next
        beq     return_true
.endproc

.proc _plan_dim
        ldx     dim_at
        inx
next:   dex
        beq     return_false
        lda     _plan_lit,x
        and     _plan_unreached,x
        beq     next
        stx     dim_at
        tay
        eor     _plan_lit,x
        sta     _plan_lit,x
        lda     #INK_BLUE
        sta     _pen_ink
        tya
        ldy     #TILE_FLOOR
        and     _plan_floor,x
        bne     draw
        beq     return_true
.endproc

return_false:
        lda     #0
        tax
        rts

;; in: X = byte, A = cells, at least one; Y = tile    out: 1, as C takes it
.proc draw
        sta     cells
        sty     tile
        txa
        ldx     _paint_top
        stx     _pen_y
strip:  cmp     #PLAN_WIDTH
        bcc     column
        sbc     #PLAN_WIDTH
        tax
        lda     _pen_y
        adc     #PLAN_STRIP - 1         ; the carry is set
        sta     _pen_y
        txa
        bcc     strip
column: adc     _paint_left
        sta     _pen_x
        lda     #PLAN_DRAW_WORK
        jsr     owe
next:   lsr     cells
        bcc     step
        lda     tile
        jsr     _video_put
        dec     _pen_x
        lda     #PLAN_CELL_WORK
        jsr     owe
step:   inc     _pen_y
        lda     cells
        bne     next
.endproc

return_true:
        lda     #1
        ldx     #0
        rts
