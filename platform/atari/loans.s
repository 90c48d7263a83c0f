;; The tiles beyond the set's own. Each borrows a glyph, mostly of a sign that no text has, when a
;; scene first draws it. Arcade's rooms are never lit, so those two borrow the same ones.

        .include "port.inc"
        .include "sheet.inc"

ARCADE_TILES    = ARCADE_TILES_END - TILE_PICKUP
SEATS           = 4
GLYPH_SIZE      = 8

;; The loans, in the order of their shapes.
ON_FLOOR        = 0
IN_TEXT         = ON_FLOOR + ARCADE_TILES
LIT             = IN_TEXT + ARCADE_TILES
LOANS           = LIT + SEATS

        .bss
is_on_loan:     .res LOANS

        .segment "BANKED"
loan_shapes:    include_sheet "atari/arcade", GLYPH_SIZE, ARCADE_TILES, "src/tiles.h"
                include_sheet "atari/arcade_text", GLYPH_SIZE, ARCADE_TILES, "src/tiles.h"
                include_sheet "atari/lit", GLYPH_SIZE, SEATS, "the port"

loan_glyphs:    .byte '@' & $3f, '[' & $3f, '\' & $3f, ']' & $3f, '^' & $3f, GLYPH_SPARE
                .byte '"', '#', '$', ';', '=', GLYPH_SPARE + 1
                .byte '@' & $3f, '[' & $3f, '\' & $3f, ']' & $3f
loan_traits:    .res  ARCADE_TILES, 0
                .res  ARCADE_TILES, TRAIT_TEXT
                .byte 0, TRAIT_CYAN, 0, 0
        .assert * - loan_traits = LOANS && loan_traits - loan_glyphs = LOANS, error

;; For a new scene.
.proc loans_begin
        lda     #0
        ldx     #LOANS - 1
next:   sta     is_on_loan,x
        dex
        bpl     next
        rts
.endproc

;; in: X = a tile from TILE_PICKUP on    out: X = its glyph
.proc loan_glyph
        cpx     #TILE_LIT
        bcc     arcade
        beq     lit
        ldx     #GLYPH_WARNING
        rts

lit:    lda     ink
        and     #SEATS - 1
        adc     #LIT - 1        ; and the carry
        bne     found

arcade: txa
        sbc     #TILE_PICKUP - ON_FLOOR - 1     ; and the borrow
        ldy     row
        beq     text
        ldy     scene
        cpy     #SCENE_ARENA
        beq     found
text:   clc
        adc     #IN_TEXT - ON_FLOOR

found:  tay
        ldx     loan_glyphs,y
        lda     is_on_loan,y
        beq     borrow
        rts
.endproc

;; in: X = glyph; Y = loan    keeps: X
.proc borrow
        lda     loan_traits,y
        sta     glyph_traits,x
        lda     #1
        sta     is_on_loan,y
        jsr     point_at_pixels
        stx     glyph
        tya
        asl     a
        asl     a
        asl     a
        tax
        ldy     #0
copy:   lda     loan_shapes,x
        sta     (pixels),y
        inx
        iny
        cpy     #GLYPH_SIZE
        bne     copy
        ldx     glyph
        rts
.endproc
