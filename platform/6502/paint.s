;; Draws cells of the arena. src/ui/paint.h is the contract, and paint.c the twin.

        .include "grid.inc"
        .include "seam.inc"
        .export _paint_left, _paint_top, _paint_glowing
        .export _paint_cell, _paint_changes, _paint_later_changes

MAX_GLOWING     = 2 * MAX_RIDERS
HEAD            = WALL_SHAPES   ; the first of a rider's tiles that is no wall

        .segment "UI_PAINT_BSS"
_paint_left:    .res 1
_paint_top:     .res 1
_paint_glowing: .res 1
painted:        .res 1          ; of the grid's changes
glow_x:         .res MAX_GLOWING
glow_y:         .res MAX_GLOWING
glow_tile:      .res MAX_GLOWING
glow_ink:       .res MAX_GLOWING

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

glow_of_ink:    .byte INK_GLOW, INK_GLOW + 1, INK_GLOW + 2, INK_GLOW + 3
scenery_tile:   .byte TILE_FLOOR, TILE_BORDER, TILE_OBSTACLE
scenery_ink:    .byte INK_BLUE, INK_BLUE, INK_SKY

        .segment "UI_PAINT_CODE"

;; in: Y = cell    out: A = tile, pen_ink; carry clear for a living rider's wall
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
        bcs     head
        adc     first_tile - CELL_TRAIL / 16,y
        cpy     #CELL_BURNT / 16
        rts

head:   cpy     #CELL_BURNT / 16
        bcs     wreck
        adc     first_tile - CELL_TRAIL / 16,y
        ldx     _pen_ink
        ldy     glow_of_ink,x
        sty     _pen_ink
        sec
        rts

wreck:  lda     #TILE_WRECK
        rts

scenery:
        lda     scenery_ink,y
        sta     _pen_ink
        lda     scenery_tile,y
        sec
        rts
.endproc

;; in: A = cell
.proc _paint_cell
        tay
        lda     _grid_x
        clc
        adc     _paint_left
        sta     _pen_x
        lda     _grid_y
        adc     _paint_top
        sta     _pen_y
        jsr     tile_of
        jmp     _video_put
.endproc

;; Moves the pen to a change, and counts it as painted.
;; in: X = painted, carry clear    out: as tile_of
.macro take_change
        lda     _grid_change_x,x
        adc     _paint_left
        sta     _pen_x
        lda     _grid_change_y,x
        adc     _paint_top
        sta     _pen_y
        ldy     _grid_change_cell,x
        inc     painted
        jsr     tile_of
.endmacro

.proc _paint_changes
        ldx     _paint_glowing
        beq     cooled
cool:   lda     glow_x-1,x
        sta     _pen_x
        lda     glow_y-1,x
        sta     _pen_y
        lda     glow_ink-1,x
        sta     _pen_ink
        lda     glow_tile-1,x
        jsr     _video_put
        dec     _paint_glowing
        ldx     _paint_glowing
        bne     cool
cooled: stx     painted
        beq     test

next:   take_change
        bcs     put
        ldx     _paint_glowing
        inc     _paint_glowing
        sta     glow_tile,x
        lda     _pen_x
        sta     glow_x,x
        lda     _pen_y
        sta     glow_y,x
        lda     _pen_ink
        sta     glow_ink,x
        adc     #INK_GLOW
        sta     _pen_ink
        lda     glow_tile,x
put:    jsr     _video_put
        ldx     painted
test:   cpx     _grid_changes
        bcc     next
        rts
.endproc

.proc _paint_later_changes
        ldx     painted
        cpx     _grid_changes
        bcc     next
        rts

next:   take_change
        tay
        ldx     _paint_glowing
        beq     put
find:   lda     glow_x-1,x
        cmp     _pen_x
        bne     other
        lda     glow_y-1,x
        cmp     _pen_y
        bne     other
        lda     _pen_ink
        sta     glow_ink-1,x
        tya
        sta     glow_tile-1,x
other:  dex
        bne     find
put:    tya
        jsr     _video_put
        jmp     _paint_later_changes
.endproc
