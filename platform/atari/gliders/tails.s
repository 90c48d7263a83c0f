;; Chip's tail is a piece of straight wall in the cell that it has left, which shrinks to nothing.

        .include "gliders/glide.inc"

FIRST           = GLIDER_SEATS
glyphs          = charset + (FONT_SLOTS + TAIL_SLOTS) * CELL

        .assert TAIL_SLOTS = 0 && WALL_EW = WALL_NS + 1, error

        .segment "BANKED"
straight_wall:  .repeat GLIDER_SEATS, number
                .byte TILE_RIDERS + number * RIDER_TILES + WALL_NS
                .endrepeat
glyph_of:       .byte 0, CELL, 2 * CELL, 3 * CELL

.proc tails_frame
        each_that_moved FIRST, moved, resume

moved:  stx     seat
        ldy     shown_short + FIRST,x
        sta     shown_short + FIRST,x
        and     #CELL - 1
        bne     shown
        jsr     slot_lift
        jmp     resume
shown:  cpy     #NOT_SHOWN
        bne     shrink
        jsr     place
        ldx     seat
shrink: jsr     rub_out
        ldx     seat
        bpl     resume
.endproc

;; in: X = `seat`
.proc place
        jsr     slot_lift
        lda     dye_traits,x
        and     #TRAIT_CYAN
        sta     slot_trait
        txa
        ora     #FIRST
        tax
        jsr     slot_aim
        ldy     _glider_heading,x
        jsr     slot_step_back
        lda     _glider_heading,x
        lsr     a
        ldx     seat
        lda     straight_wall,x
        adc     #0
        jsr     point_at_glyph
        jsr     slot_place_if_bare
        lda     glyph_of,x
        tax
        ldy     #0
copy:   lda     (source),y
        sta     glyphs,x
        inx
        iny
        cpy     #CELL
        bne     copy
        rts
.endproc

;; Leaves the pixels by which it is short of its cell.
;; in: X = `seat`
.proc rub_out
        lda     _glider_heading + FIRST,x
        lsr     a
        bcs     across
        bne     down
        lda     shown_short + FIRST,x
        bne     first_line
down:   lda     #0
first_line:
        ora     glyph_of,x
        tay
        lda     shown_short + FIRST,x
        eor     #CELL - 1
        tax
        lda     #0
blank:  sta     glyphs,y
        iny
        dex
        bpl     blank
        rts

across: ora     shown_short + FIRST,x
        tay
        lda     wall_mask,y
        eor     #$ff
        sta     mask
        ldy     glyph_of,x
        ldx     #CELL
line:   lda     glyphs,y
        and     mask
        sta     glyphs,y
        iny
        dex
        bne     line
        rts
.endproc
