;; SCENE_DUEL, where text stands beside the arena, so every row is in four colours.
;;
;; Orange and cyan are the riders', the text's, and the panel's amber and hot. The other two
;; registers are the panel's dim and lit, and a crash turns the lit one into the red of burnt walls.

        .include "port.inc"

LIT_SEAT        = 2             ; green, whose register it is
ROW_ABOVE       = $ff
DUEL_LIT        = ';'           ; whose glyph in this set is a lit room's floor

        .segment "BANKED"
;; By ink. Orange stands for red and yellow too.
ink_trait:      .byte 0, TRAIT_CYAN, TRAIT_CYAN, TRAIT_CYAN, 0
                .res  INK_RED - INK_GLOW - 1, TRAIT_CYAN
                .res  INK_BURNT + 4 - INK_RED, 0

;; Draws the top border, for which only the sheet reaches high enough.
.proc duel_begin
        lda     #ROW_ABOVE
        sta     row
        lda     #DUEL_COLUMNS - 1
        sta     column
next:   lda     #SHEET_FENCE
        jsr     sheet_set
        dec     column
        bpl     next
        rts
.endproc

;; Shows a tile in `ink` at `column` of `line`.
;; in: A = tile
.proc duel_put
        ldy     ink
        cmp     #TILE_PANEL
        bcc     common
        cmp     #TILE_LIT
        bcs     lit
        adc     ink_shade,y
        tax
        lda     panel_glyph_of - TILE_PANEL,x
        ora     ink_trait,y
        ldy     column
        sta     (line),y
        rts

lit:    lda     #DUEL_LIT
common: tax
        cpx     #TILE_FLOOR
        bne     look_up
        cpy     #INK_BLUE
        bne     look_up
        lda     column          ; a dot on every cell would be too busy
        cmp     #DUEL_COLUMNS
        bcs     look_up
        and     row
        lsr     a
        lda     #DUEL_GRID
        bcs     place
look_up:
        lda     duel_glyph_of,x
        cmp     #DUEL_BORDER
        beq     border
        bcc     colour
        ldx     #LIT_SEAT       ; all the later glyphs are burnt or burning
        stx     ember_seat
colour: ora     ink_trait,y
place:  tax
        jsr     gliders_look_under
        lda     (line),y
        cmp     #DUEL_BORDER
        php
        txa
        sta     (line),y
        plp
        beq     bare
        rts
bare:   lda     #0
        jmp     sheet_set

border: ldy     column
        sta     (line),y
        lda     #SHEET_FENCE
        jmp     sheet_set
.endproc
