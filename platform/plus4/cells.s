;; cells.h. All of it is the frame interrupt's, but for a dark screen, when that has nothing to draw.

        .include "seam.inc"
        .import _palette_inks, _palette_row_shine
        .export _cells_draw_queue, _slot_page, _slot_tile, _slot_colour
        .export _slot_place, _slot_lift, _slots_lift, _slot_recolour
        .export _slot_draw, _slot_draw_behind, _slot_draw_columns
        .exportzp _slot_x, _slot_y, _slot_tint, _slot_columns, _slot_front, _slot_back

SLOT_GLYPHS     = TED_GLYPHS_AT + SLOT_FIRST_GLYPH * TED_GLYPH_SIZE
TO_COLOURS      = >(TED_TILES_AT ^ TED_COLOURS_AT)

        .zeropage
cell:           .res 2
colour:         .res 1
_slot_x:        .res 1
_slot_y:        .res 1
_slot_tint:     .res 1
_slot_columns:  .res 1
_slot_front:    .res 2
_slot_back:     .res 2

        .segment "CELLS_BSS"
slot_low:       .res SLOT_COUNT
_slot_page:     .res SLOT_COUNT
_slot_tile:     .res SLOT_COUNT
_slot_colour:   .res SLOT_COUNT

        .rodata
row_low:
        .repeat SCREEN_ROWS, line
        .byte   <(TED_TILES_AT + line * PORT_COLUMNS)
        .endrepeat
row_high:
        .repeat SCREEN_ROWS, line
        .byte   >(TED_TILES_AT + line * PORT_COLUMNS)
        .endrepeat

;; Moves `cell` between a tile and its colour.
.macro turn_over
        lda     cell+1
        eor     #TO_COLOURS
        sta     cell+1
.endmacro

        .code

;; in: X = queue entry    keeps: X
.proc draw_in_the_dark
        ldy     queue_ink,x
        lda     queue_tile,x
        cmp     #TILE_FLOOR
        beq     floor
        cmp     #TILE_BORDER
        bcc     inked
        beq     border
        cmp     #TILE_OBSTACLE
        beq     obstacle
        cmp     #TILE_LIT
        bne     inked
        cpy     #GLIDER_SEATS
        bcs     inked
        lda     _palette_inks + INK_BURNT,y
        bcc     chosen
obstacle:
        ldy     queue_y,x
        lda     _palette_row_shine,y
        clc
        adc     _palette_inks + PALETTE_OBSTACLE
        bcc     chosen
border: lda     _palette_inks,y
        ldy     queue_y,x
        and     #TED_HUE
        ora     _palette_row_shine,y
        bcs     chosen
floor:  lda     #TED_BLACK      ; a space shares the floor's glyph
        cpy     #INK_BLUE
        bne     chosen
        ldy     #PALETTE_FLOOR
inked:  lda     _palette_inks,y
chosen: sta     colour

        ldy     queue_y,x
        lda     row_low,y
        sta     cell
        lda     row_high,y
        sta     cell+1
        ldy     queue_x,x
        lda     (cell),y
        sec
        sbc     #SLOT_FIRST_GLYPH
        cmp     #SLOT_COUNT
        bcc     covered
        lda     queue_tile,x
        sta     (cell),y
        turn_over
        lda     colour
        sta     (cell),y
        rts

covered:
        tay
        lda     queue_tile,x
        sta     _slot_tile,y
        lda     colour
        sta     _slot_colour,y
        rts
.endproc

.proc _cells_draw_queue
        ldx     queue_drawn
        bpl     ask
next:   jsr     draw_in_the_dark
        inx
        txa
        and     #QUEUE_SIZE - 1
        tax
ask:    cpx     queue_shown
        bne     next
        stx     queue_drawn
        rts
.endproc

.proc _slots_lift
        ldx     #SLOT_COUNT - 1
next:   lda     _slot_page,x
        beq     onward
        jsr     lift_placed
onward: dex
        bpl     next
        rts
.endproc

;; in: A = slot    out: X = slot
_slot_lift:
        tax
        lda     _slot_page,x
        beq     lifted
lift_placed:
        sta     cell+1
        lda     slot_low,x
        sta     cell
        lda     #0
        sta     _slot_page,x
        tay
        lda     _slot_tile,x
        sta     (cell),y
        turn_over
        lda     _slot_colour,x
        sta     (cell),y
lifted: rts

.proc _slot_place
        jsr     _slot_lift
        ldy     _slot_y
        cpy     #SCREEN_ROWS
        bcs     lifted
        lda     row_low,y
        adc     _slot_x
        sta     cell
        sta     slot_low,x
        lda     row_high,y
        adc     #0
        sta     cell+1
        ldy     #0
        lda     (cell),y
        cmp     #SLOT_FIRST_GLYPH
        bcs     lifted
        sta     _slot_tile,x
        txa
        adc     #SLOT_FIRST_GLYPH
        sta     (cell),y
        lda     cell+1
        sta     _slot_page,x
        eor     #TO_COLOURS
        sta     cell+1
        lda     (cell),y
        sta     _slot_colour,x
tint:   lda     _slot_tint
        sta     (cell),y
        rts
.endproc

.proc _slot_recolour
        tax
        lda     _slot_page,x
        beq     lifted
        eor     #TO_COLOURS
        sta     cell+1
        lda     slot_low,x
        sta     cell
        ldy     #0
        beq     _slot_place::tint
.endproc

.proc _slot_draw
        .repeat 3
        asl     a
        .endrepeat
        tax
        .repeat ::TED_GLYPH_SIZE, line
        ldy     #line
        lda     (_slot_front),y
        sta     SLOT_GLYPHS + line,x
        .endrepeat
        rts
.endproc

.proc _slot_draw_behind
        under = cell
        tay
        .repeat 3
        asl     a
        .endrepeat
        tax
        lda     #>TED_GLYPHS_AT / TED_GLYPH_SIZE
        sta     under+1
        lda     _slot_tile + SLOT_BEHIND,y
        .repeat 3
        asl     a
        rol     under+1
        .endrepeat
        sta     under
        ldy     #0
        .repeat ::TED_GLYPH_SIZE, line
        .if     line
        iny
        .endif
        lda     (_slot_back),y
        ora     (under),y
        sta     SLOT_GLYPHS + SLOT_BEHIND * TED_GLYPH_SIZE + line,x
        .endrepeat
        rts
.endproc

.proc _slot_draw_columns
        .repeat 3
        asl     a
        .endrepeat
        tax
        ldy     #TED_GLYPH_SIZE - 1
line:   lda     (_slot_front),y
        and     _slot_columns
        sta     SLOT_GLYPHS + TED_GLYPH_SIZE - 1,x
        dex
        dey
        bpl     line
        rts
.endproc
