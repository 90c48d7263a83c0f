;; Lends glyphs to the gliders, and keeps what their cells would otherwise show.
;;
;; A tile that is drawn in a slot's cell goes under it, so a head is never missing from a frame.
;; A duel's set lends its four heads, and they are copied from the first set's slots.

        .include "gliders/glide.inc"

FIRST_HEAD      = TILE_RIDERS + WALL_SHAPES
DUEL_BYTES      = 4 * CELL

        .zeropage
cell:           .res 2
source:         .res 2
slot_row:       .res 1
slot_trait:     .res 1          ; TRAIT_CYAN or 0
first_slot_glyph: .res 1

        .bss
slot_under:     .res SLOTS
cell_low:       .res SLOTS
cell_high:      .res SLOTS      ; 0 while it has no cell
set_page:       .res 1

        .segment "BANKED"
lent_signs:     .incbin "atari/font.tiles", FONT_SLOTS * CELL, SLOTS * CELL

;; By heading.
back_low:       .lobytes COLUMNS, -1, -COLUMNS, 1
back_high:      .hibytes COLUMNS, -1, -COLUMNS, 1
back_rows:      .lobytes 1, 0, -1, 0

;; For a new scene, whose screen is about to be cleared.
.proc slots_begin
        lda     #0
        ldx     #SLOTS - 1
forget: sta     cell_high,x
        dex
        bpl     forget
        lda     #FONT_SLOTS
        ldy     #>charset
        ldx     scene
        cpx     #SCENE_DUEL
        bne     chosen
        lda     #DUEL_HEADS - HEAD_SLOTS
        ldy     #>second_charset
chosen: sta     first_slot_glyph
        sty     set_page
        lda     #1
.endproc

;; Gives the lent glyphs their own shapes again.
;; in: Z clear for the tails' too, which without tails are loans.s's
.proc slots_give_back
        beq     heads
        ldx     #HEAD_SLOTS * CELL - 1
tail:   lda     lent_signs,x
        sta     charset + FONT_SLOTS * CELL,x
        dex
        bpl     tail
heads:  ldx     #(SLOTS - HEAD_SLOTS) * CELL - 1
sign:   lda     lent_signs + HEAD_SLOTS * CELL,x
        sta     charset + (FONT_SLOTS + HEAD_SLOTS) * CELL,x
        dex
        bpl     sign
        ldx     #DUEL_BYTES - 1
head:   lda     charset + FIRST_HEAD * CELL,x
        sta     second_charset + DUEL_HEADS * CELL,x
        dex
        bpl     head
        rts
.endproc

.proc slots_copy_to_duel
        ldx     #CELL - 1
line:   .repeat ::DUEL_BYTES / ::CELL, number
        lda     charset + (FONT_SLOTS + HEAD_SLOTS + number) * CELL,x
        sta     second_charset + (DUEL_HEADS + number) * CELL,x
        .endrepeat
        dex
        bpl     line
        rts
.endproc

;; in: A = screen code    out: `source`    keeps: X
.proc point_at_glyph
        asl     a
        asl     a
        rol     a
        tay
        and     #<-CELL
        sta     source
        tya
        rol     a
        and     #3
        ora     set_page
        sta     source+1
        rts
.endproc

;; Points `cell` at the one that a glider is bound for.
;; in: X = glider, in a row of the screen    keeps: X
.proc slot_aim
        ldy     _glider_y,x
        sty     slot_row
        lda     line_low,y
        clc
        adc     _glider_x,x
        sta     cell
        lda     line_high,y
        adc     #0
        sta     cell+1
        rts
.endproc

;; Moves `cell` to the one behind.
;; in: Y = heading    keeps: X
.proc slot_step_back
        clc
        lda     slot_row
        adc     back_rows,y
        sta     slot_row
        clc
        lda     cell
        adc     back_low,y
        sta     cell
        lda     cell+1
        adc     back_high,y
        sta     cell+1
        rts
.endproc

;; The same as slot_place, but only on the floor, the border or an obstacle.
.proc slot_place_if_bare
        ldy     #0
        lda     (cell),y
        and     #<~TRAIT_CYAN
        ldy     scene
        cpy     #SCENE_DUEL
        beq     in_duel
        cmp     #TILE_FLOOR + 1 ; or what a loan has put on it
        bcc     slot_place
        cmp     #TILE_BORDER
        bcs     slot_place
        rts
in_duel:
        cmp     #DUEL_GRID + 1
        bcc     slot_place
        cmp     #DUEL_BORDER
        beq     slot_place
        rts
.endproc

;; Shows a lifted slot at `cell`, unless that is in a band of text. Any other slot there gives way.
;; in: X = slot    keeps: X
.proc slot_place
        ldy     slot_row
        lda     row_style,y
        cmp     #STYLE_TILES
        bne     done
        ldy     #0
        lda     (cell),y
        sta     slot_under,x
        and     #<~TRAIT_CYAN
        sbc     first_slot_glyph
        cmp     #SLOTS
        bcc     taken
take:   txa
        clc
        adc     first_slot_glyph
        ora     slot_trait
        sta     (cell),y
        lda     cell
        sta     cell_low,x
        lda     cell+1
        sta     cell_high,x
done:   rts

taken:  tay
        lda     cell_high,y
        beq     free            ; in a duel, its code is also a tile's
        lda     slot_under,y
        sta     slot_under,x
        lda     #0
        sta     cell_high,y
free:   tay
        beq     take
.endproc

;; in: X = slot    keeps: X
.proc slot_lift
        lift_slot
        rts
.endproc

;; For a row that is about to become text.
.proc gliders_lift
        ldx     #SLOTS - 1
next:   jsr     slot_lift
        dex
        bpl     next
        rts
.endproc

;; If the cell that is being drawn shows a slot, moves `line` so that it is what lies under it.
;; out: Y = `column`    keeps: X
.proc gliders_look_under
        ldy     column
        lda     (line),y
        and     #<~TRAIT_CYAN
        sec
        sbc     first_slot_glyph
        cmp     #SLOTS
        bcc     lent
        rts
lent:   tay
        lda     cell_high,y
        beq     done
        tya
        adc     #COLUMNS + 1
        sbc     column          ; and 1, which leaves it positive
        clc
        adc     #<(slot_under - COLUMNS)
        sta     line
        lda     #>(slot_under - COLUMNS)
        adc     #0
        sta     line+1
done:   ldy     column
        rts
.endproc
