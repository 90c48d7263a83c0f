;; Draws cells of the arena. src/ui/paint.h is the contract, and paint.c the twin.

        .include "grid.inc"
        .include "seam.inc"
        .export _paint_left, _paint_top, _paint_hides_heads
        .export _paint_cell, _paint_changes, _paint_later_changes, paint_tile

HEAD            = WALL_SHAPES   ; the first of a rider's tiles that is no wall

        .segment "UI_PAINT_BSS"
_paint_left:    .res 1
_paint_top:     .res 1
_paint_hides_heads: .res 1
painted:        .res 1          ; of the grid's changes

        .segment "UI_PAINT_DATA"
tile_of_shape:  .byte WALL_NS, WALL_ES, HEAD + 0, WALL_SW
                .byte WALL_WN, WALL_EW, WALL_SW, HEAD + 1
                .byte HEAD + 2, WALL_NE, WALL_NS, WALL_WN
                .byte WALL_NE, HEAD + 3, WALL_ES, WALL_EW

;; By a cell's high digit, from CELL_TRAIL's: two kinds of trail, then the burnt.
first_tile:
        .repeat 8, digit
        .byte   TILE_RIDERS + (digit & 3) * RIDER_TILES
        .endrepeat
        .byte   TILE_BURNT, TILE_BURNT, TILE_BURNT, TILE_BURNT
ink_of_owner:   .byte INK_ORANGE, INK_CYAN, INK_GREEN, INK_VIOLET
                .byte INK_ORANGE, INK_CYAN, INK_GREEN, INK_VIOLET
                .byte INK_BURNT, INK_BURNT + 1, INK_BURNT + 2, INK_BURNT + 3

scenery_tile:   .byte TILE_FLOOR, TILE_BORDER, TILE_OBSTACLE, TILE_WARNING
scenery_ink:    .byte INK_BLUE, INK_BLUE, INK_SKY, INK_RED

        .segment "UI_PAINT_CODE"

;; in: Y = cell    out: A = tile, pen_ink; carry set for a hidden head, which gives floor
.proc tile_of
        cpy     #CELL_TRAIL
        bcc     scenery
        tya
        and     #CELL_SHAPE
        tax
        tya
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        tay
        lda     ink_of_owner - CELL_TRAIL / 16,y
        sta     _pen_ink
        lda     tile_of_shape,x
        cmp     #HEAD
        bcc     riders
        cpy     #CELL_BURNT / 16
        bcs     wreck
        ldx     _paint_hides_heads
        bne     hidden
        pha
        lda     _pen_ink
        adc     #INK_GLOW
        sta     _pen_ink
        pla
riders: adc     first_tile - CELL_TRAIL / 16,y
        rts

wreck:  lda     #TILE_WRECK
        clc
        rts

hidden: ldy     #CELL_FLOOR
        sec
scenery:
        lda     scenery_ink,y
        sta     _pen_ink
        lda     scenery_tile,y
        rts
.endproc

;; in: A = cell
.proc _paint_cell
        tay
        jsr     tile_of
        .assert * = paint_tile, error, "paint_cell must fall into paint_tile"
.endproc

;; Draws at the grid's cursor.
;; in: A = tile, and pen_ink
.proc paint_tile
        tax
        lda     _grid_x
        clc
        adc     _paint_left
        sta     _pen_x
        lda     _grid_y
        adc     _paint_top
        sta     _pen_y
        txa
        jmp     _video_put
.endproc

.proc _paint_changes
        lda     #0
        sta     painted
        .assert * = _paint_later_changes, error, "paint_changes must fall into paint_later_changes"
.endproc

.proc _paint_later_changes
next:   ldx     painted
        cpx     _grid_changes
        bcs     done
        inc     painted
        lda     _grid_change_x,x
        adc     _paint_left
        sta     _pen_x
        lda     _grid_change_y,x
        adc     _paint_top
        sta     _pen_y
        ldy     _grid_change_cell,x
        jsr     tile_of
        bcs     next
        jsr     _video_put
        jmp     next
done:   rts
.endproc
