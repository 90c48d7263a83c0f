;; Draws cells of the arena. src/ui/paint.h is the contract, and paint.c the twin.

        .include "grid.inc"
        .include "seam.inc"
        .export _paint_left, _paint_top, _paint_glowing, _paint_cell, _paint_changes

CELL_TRAIL      = $40
CELL_BURNT      = $c0
CELL_SHAPE      = $0f
MAX_GLOWING     = 8

.enum                           ; a rider's tiles
        NS
        EW
        NE
        ES
        SW
        WN
        HEAD
.endenum

        .bss
_paint_left:    .res 1
_paint_top:     .res 1
_paint_glowing: .res 1
glowing_x:      .res MAX_GLOWING
glowing_y:      .res MAX_GLOWING
change:         .res 1
is_new:         .res 1          ; negative while the grid's changes are being drawn

        .segment "UI_DATA"
tile_of_shape:  .byte NS, ES, HEAD + 0, SW
                .byte WN, EW, SW, HEAD + 1
                .byte HEAD + 2, NE, NS, WN
                .byte NE, HEAD + 3, ES, EW
first_tile:
        .repeat 4, owner
        .byte   TILE_RIDERS + owner * RIDER_TILES
        .endrepeat
scenery_tile:   .byte TILE_FLOOR, TILE_BORDER, TILE_OBSTACLE
scenery_ink:    .byte INK_BLUE, INK_BLUE, INK_SKY

        .segment "UI_CODE"

;; in: A = cell
.proc _paint_cell
        tax
        lda     _grid_x
        clc
        adc     _paint_left
        sta     _pen_x
        lda     _grid_y
        adc     _paint_top
        sta     _pen_y
        cpx     #CELL_TRAIL
        bcc     scenery
        txa
        and     #CELL_SHAPE
        tay
        txa
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        and     #3
        cpx     #CELL_BURNT
        bcs     burnt
        sta     _pen_ink
        tax
        lda     tile_of_shape,y
        cmp     #HEAD
        bcs     glow
        bit     is_new
        bmi     new_wall
        adc     first_tile,x
        jmp     _video_put

new_wall:
        pha
        ldy     _paint_glowing
        inc     _paint_glowing
        lda     _grid_x
        sta     glowing_x,y
        lda     _grid_y
        sta     glowing_y,y
        pla
glow:   clc
        adc     first_tile,x
        tay
        txa
        adc     #INK_GLOW
        sta     _pen_ink
        tya
        jmp     _video_put

burnt:  adc     #INK_BURNT - 1  ; the carry is set
        sta     _pen_ink
        lda     tile_of_shape,y
        cmp     #HEAD
        bcc     burnt_wall
        lda     #TILE_WRECK
        jmp     _video_put
burnt_wall:
        adc     #TILE_BURNT
        jmp     _video_put

scenery:
        lda     scenery_ink,x
        sta     _pen_ink
        lda     scenery_tile,x
        jmp     _video_put
.endproc

.proc _paint_changes
        ldx     _paint_glowing
        beq     changes
cool:   lda     glowing_x-1,x
        sta     _grid_x
        lda     glowing_y-1,x
        sta     _grid_y
        jsr     _grid_get
        jsr     _paint_cell
        dec     _paint_glowing
        ldx     _paint_glowing
        bne     cool

changes:
        dec     is_new
        bne     test            ; always
next:   lda     _grid_change_x,x
        sta     _grid_x
        lda     _grid_change_y,x
        sta     _grid_y
        lda     _grid_change_cell,x
        stx     change
        jsr     _paint_cell
        ldx     change
        inx
test:   cpx     _grid_changes
        bne     next
        inc     is_new
        rts
.endproc
