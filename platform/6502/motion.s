;; Plans the gliders. src/ui/motion.h is the contract, and motion.c the twin.

        .include "entry.inc"
        .include "grid.inc"
        .include "seam.inc"
        .importzp _rules
        .import _rider_alive, _rider_x, _rider_y, _rider_heading, _rider_is_slowed
        .import _rider_target_x, _rider_target_y, _tail_x, _tail_y, _wreck_age
        .import _paint_left, _paint_top, _paint_hides_heads, _paint_cell, _pace_beat_frames
        .importzp _round_outcome, tmp1
        entry   _motion_begin
        entry   _motion_tick
        entry   _motion_rest
        entry   _motion_end_round

BURST_TICKS     = TILE_EMBERS + 1 - TILE_FLASH
TILE_TAIL_LIGHT = TILE_PIP_FULL

        .segment "UI_MOTION_BSS"
index:          .res 1          ; X, while a cell is drawn
any_shown:      .res 1

        .segment "UI_MOTION_DATA"
first_tile:
        .repeat MAX_RIDERS, seat
        .byte   TILE_RIDERS + seat * RIDER_TILES
        .endrepeat

        .segment "UI_MOTION_CODE"

;; in: X = seat    out: as aim, with X = the seat's second glider
.proc aim_at_tail
        ldy     _tail_y,x
        lda     _tail_x,x
        .assert * = aim_second, error, "aim_at_tail must fall into aim_second"
.endproc

.proc aim_second
        .repeat ::GLIDER_SEATS
        inx
        .endrepeat
        bne     aim
.endproc

;; in: X = seat    out: as aim
.proc aim_at_head
        ldy     _rider_y,x
        lda     _rider_x,x
        .assert * = aim, error, "aim_at_head must fall into aim"
.endproc

;; Binds a glider for a cell, and puts the grid's cursor there.
;; in: X = glider, A = column, Y = row    out: A = how many cells away that is    keeps: X
.proc aim
        sta     _grid_x
        sty     _grid_y
        clc
        adc     _paint_left
        tay
        sec
        sbc     _glider_x,x
        sta     tmp1
        beq     down
        tya
        sta     _glider_x,x
        lda     #EAST
        bcs     across
        lda     #1              ; the carry is clear
        sbc     tmp1
        sta     tmp1
        lda     #WEST
across: sta     _glider_heading,x

down:   lda     _grid_y
        clc
        adc     _paint_top
        tay
        sec
        sbc     _glider_y,x
        beq     sum
        bmi     up
        pha
        lda     #SOUTH
        bne     along
up:     eor     #$ff
        clc
        adc     #1
        pha
        lda     #NORTH
along:  sta     _glider_heading,x
        tya
        sta     _glider_y,x
        pla
sum:    clc
        adc     tmp1
        rts
.endproc

;; Hides a glider, and draws the cell that a head or a wall has stood in for.
;; in: X = glider    keeps: X
.proc settle
        lda     _glider_glide,x
        beq     done
        sta     any_shown
        lda     #GLIDE_HIDDEN
        sta     _glider_glide,x
        lda     _glider_tile,x
        cmp     #TILE_BURNT
        bcc     draw
done:   rts

draw:   lda     _glider_x,x
        sec
        sbc     _paint_left
        sta     _grid_x
        lda     _glider_y,x
        sec
        sbc     _paint_top
        sta     _grid_y
        stx     index
        jsr     _grid_get
        jmp     paint
.endproc

;; Draws floor at the grid's cursor.
;; keeps: X
.proc paint_floor
        stx     index
        lda     #CELL_FLOOR
        .assert * = paint, error, "paint_floor must fall into paint"
.endproc

.proc paint
        jsr     _paint_cell
        ldx     index
        rts
.endproc

;; in: X = seat    out: X = either of its gliders
.proc follow_head
        jsr     aim_at_head
        ldy     #GLIDE_STEP
        cmp     #1
        bne     other
        lda     _rider_is_slowed,x
        beq     chosen
        ldy     #GLIDE_FIRST_HALF
        bne     chosen
other:  ldy     #GLIDE_DOUBLE
        cmp     #2
        beq     chosen
        ldy     #GLIDE_STILL
        bcs     chosen
        lda     _glider_glide,x
        cmp     #GLIDE_FIRST_HALF
        bne     chosen
        ldy     #GLIDE_SECOND_HALF
chosen: tya
        sta     _glider_glide,x
        lda     first_tile,x
        clc
        adc     _rider_heading,x
        adc     #WALL_SHAPES
        sta     _glider_tile,x
        lda     _paint_hides_heads
        bne     hidden
        jsr     paint_floor
hidden: lda     _rules + Rules_mode
        cmp     #MODE_CHIP
        beq     follow_tail
        lda     _glider_glide,x
        cmp     #GLIDE_DOUBLE
        beq     trail_boost
done:   rts
.endproc

.proc follow_tail
        jsr     aim_at_tail
        cmp     #1
        beq     moved
        lda     #GLIDE_STILL
        bne     chosen
moved:  lda     #GLIDE_STEP
chosen: sta     _glider_glide,x
        lda     #TILE_TAIL_LIGHT
        sta     _glider_tile,x
        rts
.endproc

.proc trail_boost
        stx     index
        lda     _rider_heading,x
        eor     #2
        jsr     _grid_step
        jsr     _grid_get
        ldx     index
        tay
        beq     follow_head::done
        ldy     _grid_y
        lda     _grid_x
        jsr     aim_second
        lda     _rider_heading - GLIDER_SEATS,x
        sta     _glider_heading,x
        lsr     a
        lda     first_tile - GLIDER_SEATS,x
        adc     #WALL_NS
        sta     _glider_tile,x
        lda     #GLIDE_STEP
        sta     _glider_glide,x
        jmp     paint_floor
.endproc

;; in: X = seat    keeps: X
.proc burst
        ldy     _rider_target_y,x
        lda     _rider_target_x,x
        jsr     aim
        lda     _rider_heading,x
        sta     _glider_heading,x
        lda     _wreck_age,x
        clc
        adc     #TILE_FLASH
        sta     _glider_tile,x
        cmp     #TILE_FLASH + BURST_TICKS
        lda     #GLIDE_HIDDEN
        bcs     chosen
        lda     #GLIDE_CONTACT
chosen: sta     _glider_glide,x
        rts
.endproc

.proc _motion_begin
        ldx     #MAX_RIDERS - 1
next:   jsr     aim_at_head
        jsr     aim_at_tail
        txa
        and     #GLIDER_SEATS - 1
        tax
        dex
        bpl     next
        rts
.endproc

.proc _motion_tick
    .if ::PORT_TURBO_LAG
        .import _pace_lag
        lda     _rules + Rules_mode
        cmp     #MODE_TURBO
        bne     on_time
        clc
        lda     #0
        .repeat ::MAX_RIDERS, seat
        adc     _rider_alive + seat
        .endrepeat
        cmp     #3
        bcc     on_time
        lda     #PORT_TURBO_LAG
        jsr     _pace_lag
on_time:
    .endif
        jsr     _video_hold_gliders
        ldx     #0
next:   lda     _glider_glide + GLIDER_SEATS,x
        beq     settled
        txa
        pha
        ora     #GLIDER_SEATS
        tax
        jsr     settle
        pla
        tax
settled:
        lda     _wreck_age,x
        bne     crashed
        lda     _rider_alive,x
        bne     riding
crashed:
        jsr     burst
        jmp     onward
riding: jsr     follow_head
onward: txa
        and     #GLIDER_SEATS - 1
        tax
        inx
        cpx     _rules + Rules_riders
        bne     next
        lda     #1
        sta     _paint_hides_heads
        lda     _pace_beat_frames
        jmp     _video_glide
.endproc

.proc _motion_rest
        jsr     _video_hold_gliders
        ldx     #0
        stx     _paint_hides_heads
        stx     any_shown
next:   jsr     settle
        inx
        cpx     #GLIDERS
        bne     next
        lda     #1
        jsr     _video_glide
        lda     any_shown
        beq     done
        jmp     _video_show
done:   rts
.endproc

.proc _motion_end_round
        jsr     _motion_rest
        lda     _round_outcome
        cmp     #ROUND_DRAWN
        bcs     _motion_rest::done
        jmp     _video_cheer
.endproc
