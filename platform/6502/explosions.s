;; Draws the wrecks' stars. src/ui/explosions.h is the contract, and explosions.c the twin.

        .include "grid.inc"
        .include "seam.inc"
        .import _arena_width, _arena_height, _rider_x, _rider_y, _wreck_age
        .import _paint_cell, paint_tile
        .export _explosions_last_y, _explosions_draw

RINGS           = WRECK_FRESH / 2
SPARKS          = 8
RIDERS_INK      = $ff

        .segment "UI_EXPLOSIONS_BSS"
_explosions_last_y:
                .res 1
rider:          .res 1
stage:          .res 1          ; a ring grows in each of the first three, and then each is cleared
spark:          .res 1
tile:           .res 1

        .segment "UI_EXPLOSIONS_DATA"
spark_x:        .lobytes 0, 1, 0, -1, 1, 1, -1, -1
                .lobytes 0, 2, 0, -2, 2, 2, -2, -2
                .lobytes 1, 3, -1, -3, 3, 1, -3, -1
spark_y:        .lobytes -1, 0, 1, 0, -1, 1, 1, -1
                .lobytes -2, 0, 2, 0, -2, 2, 2, -2
                .lobytes -3, 1, 3, -1, -1, 3, 1, -3

;; By stage.
first_spark:    .byte 0, SPARKS, 2 * SPARKS, 0, SPARKS, 2 * SPARKS
stage_tile:     .byte TILE_BURST, TILE_SPARKS, TILE_EMBERS
                .byte TILE_FLOOR, TILE_FLOOR, TILE_FLOOR
stage_ink:      .byte INK_YELLOW, RIDERS_INK, INK_RED, INK_BLUE, INK_BLUE, INK_BLUE

        .segment "UI_EXPLOSIONS_CODE"

;; in: X = rider
.proc draw_heart
        lda     _rider_x,x
        sta     _grid_x
        lda     _rider_y,x
        sta     _grid_y
        ldy     stage
        bne     look
        sta     _explosions_last_y
look:   jsr     _grid_get
        ldy     stage
        cpy     #RINGS
        bcs     as_it_is
        tay
        beq     burning
        .repeat 4
        lsr     a
        .endrepeat
        and     #MAX_RIDERS - 1
        cmp     rider
        beq     burning
        tya
as_it_is:
        jmp     _paint_cell

burning:
        lda     rider
        ora     #INK_GLOW
        sta     _pen_ink
        lda     #TILE_FLASH
        jmp     paint_tile
.endproc

.proc draw_ring
        ldx     stage
        lda     stage_tile,x
        sta     tile
        lda     stage_ink,x
        bpl     inked
        lda     rider
inked:  sta     _pen_ink
        ldy     first_spark,x
next:   sty     spark
        ldx     rider
        lda     _rider_y,x
        clc
        adc     spark_y,y
        sta     _grid_y
        lda     _rider_x,x
        clc
        adc     spark_x,y
        sta     _grid_x
        cmp     _arena_width    ; the border is not floor, so only what lies beyond it is refused
        beq     across
        bcs     skip
across: lda     _arena_height
        cmp     _grid_y
        bcc     skip
        jsr     _grid_get
        bne     skip
        lda     tile
        jsr     paint_tile
skip:   ldy     spark
        iny
        tya
        and     #SPARKS - 1
        bne     next
        rts
.endproc

.proc _explosions_draw
        ldx     #0
next:   ldy     _wreck_age,x
        dey
        cpy     #2 * RINGS
        bcs     skip
        stx     rider
        sty     stage
        jsr     draw_heart
        jsr     draw_ring
        ldx     rider
skip:   inx
        cpx     #MAX_RIDERS
        bne     next
        rts
.endproc
