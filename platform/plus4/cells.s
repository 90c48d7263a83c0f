;; cells.h. All of it is the frame interrupt's, but for a dark screen, when that has nothing to draw.

        .include "seam.inc"
        .import _palette_inks, _palette_row_shine, _head_fronts, _head_backs
        .export _cells_draw_queue, _slot_page, _slot_tile, _slot_colour, _slot_copied
        .export _slot_place, _slot_lift, _slots_lift
        .export _slot_draw_head, _slot_draw_behind, _slot_draw_columns
        .exportzp _slot_x, _slot_y, _slot_tint, _slot_columns, _slot_front, _slot_short

SLOT_GLYPHS     = TED_GLYPHS_AT + SLOT_FIRST_GLYPH * TED_GLYPH_SIZE
BEHIND_GLYPHS   = SLOT_GLYPHS + SLOT_BEHIND * TED_GLYPH_SIZE
TO_COLOURS      = >(TED_TILES_AT ^ TED_COLOURS_AT)

        .zeropage
cell:           .res 2
colour:         .res 1
_slot_x:        .res 1
_slot_y:        .res 1
_slot_tint:     .res 1
_slot_columns:  .res 1
_slot_front:    .res 2
_slot_short:    .res 1

        .segment "CELLS_BSS"
slot_low:       .res SLOT_COUNT
_slot_page:     .res SLOT_COUNT
_slot_tile:     .res SLOT_COUNT
_slot_colour:   .res SLOT_COUNT
_slot_copied:   .res GLIDER_SEATS
under:          .res GLIDER_SEATS * TED_GLYPH_SIZE      ; the glyphs of those tiles

        .rodata
row_low:
        .repeat SCREEN_ROWS, line
        .byte   <(TED_TILES_AT + line * PORT_COLUMNS)
        .endrepeat
row_high:
        .repeat SCREEN_ROWS, line
        .byte   >(TED_TILES_AT + line * PORT_COLUMNS)
        .endrepeat

;; The place in head_fronts and head_backs, by the dots that a head is short and then by its heading.
phases:
        .repeat TED_GLYPH_SIZE, dots
        .byte   HEADS_NORTH_AT - dots, HEADS_EAST_AT + dots * TED_GLYPH_SIZE
        .byte   HEADS_SOUTH_AT + dots, HEADS_WEST_AT + dots * TED_GLYPH_SIZE
        .endrepeat

;; How much lighter than its wall the cell behind is, by the same dots.
warmth: .byte   $00, $00, $00, $10, $10, $10, $20, $20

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
        lda     _slot_tint
        sta     (cell),y
        rts
.endproc

.proc _slot_draw_head
        seat = colour
        phase = _slot_columns
        sta     seat
        tay
        .repeat 3
        asl     a
        .endrepeat
        tax
        lda     _slot_short
        asl     a
        asl     a
        ora     _glider_heading,y
        tay
        lda     phases,y
        sta     phase
        tay
        .repeat ::TED_GLYPH_SIZE, line
        lda     _head_fronts + line,y
        sta     SLOT_GLYPHS + line,x
        .endrepeat
        ldy     _slot_short
        bne     gliding
        lda     seat
        ora     #SLOT_BEHIND
        jmp     _slot_lift
hidden: rts

gliding:
        lda     warmth,y
        ldy     seat
        adc     _palette_inks,y ; the shifts have cleared the carry
        sta     _slot_tint
        lda     _slot_page + SLOT_BEHIND,y
        beq     hidden
        eor     #TO_COLOURS
        sta     cell+1
        lda     slot_low + SLOT_BEHIND,y
        sta     cell
        ldy     #0
        lda     _slot_tint
        sta     (cell),y
        ldy     seat
        lda     _slot_tile + SLOT_BEHIND,y
        cmp     _slot_copied,y
        beq     copied
        jsr     copy_under
copied: ldy     phase
        .repeat ::TED_GLYPH_SIZE, line
        lda     _head_backs + line,y
        ora     under + line,x
        sta     BEHIND_GLYPHS + line,x
        .endrepeat
        rts
.endproc

;; in: Y = seat, X = its place in `under`    keeps: X
.proc copy_under
        lda     #>TED_GLYPHS_AT / TED_GLYPH_SIZE
        sta     cell+1
        lda     _slot_tile + SLOT_BEHIND,y
        sta     _slot_copied,y
        .repeat 3
        asl     a
        rol     cell+1
        .endrepeat
        sta     cell
        ldy     #0
line:   lda     (cell),y
        sta     under,x
        inx
        iny
        cpy     #TED_GLYPH_SIZE
        bne     line
        txa
        sbc     #TED_GLYPH_SIZE
        tax
        rts
.endproc

.proc _slot_draw_behind
        tay
        .repeat 3
        asl     a
        .endrepeat
        tax
        jsr     copy_under
        ldy     #0
line:   lda     (_slot_front),y
        ora     under,x
        sta     BEHIND_GLYPHS,x
        inx
        iny
        cpy     #TED_GLYPH_SIZE
        bne     line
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
