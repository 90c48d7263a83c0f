;; Rows of text, in high resolution. A row has one luminance, and the sheet gives each quarter of it
;; a second hue. Over the arena it is a band that hides the tiles, until the last of its text goes.

        .include "port.inc"

HIDDEN          = $80           ; in a screen code
MARKER          = '<'           ; and '>': the menu's cursor
EITHER_MARKER   = <~('<' ^ '>')
TILE_GREEN      = TILE_RIDERS + 2 * RIDER_TILES

        .segment "DISPLAY"
row_letters:    .res SCREEN_ROWS        ; the cells of a band that show something

        .segment "TABLES"
ink_style:      .byte STYLE_BRIGHT, STYLE_DIM, STYLE_DIM, STYLE_PLAIN   ; from INK_WHITE

        .segment "BANKED"

.proc text_rows_clear
        ldx     #SCREEN_ROWS - 1
next:   lda     #0
        sta     row_letters,x
        lda     #STYLE_TILES
        jsr     display_restyle
        dex
        bpl     next
        rts
.endproc

;; Letters and gauges are text, and so is a rider's wall in another ink: the frame of a banner.
;; out: X = `glyph`; C set if it is text
.proc is_text
        ldx     glyph
        lda     glyph_traits,x
        asl     a
        asl     a
        .assert TRAIT_TEXT = $40, error
        bcs     done
        cpx     #TILE_RIDERS
        bcc     done
        lda     #TILE_BURNT - 1
        cmp     glyph
        bcc     done
        lda     ink
        cmp     #INK_WHITE
done:   rts
.endproc

;; keeps: the cell that is being drawn
.proc begin_text_row
        lda     column
        pha
        lda     glyph
        pha
        lda     ink
        pha
        jsr     gliders_lift
        ldx     row
        lda     sheet_at_rest
        .repeat 4, quarter
        sta     row_accents + quarter * SCREEN_ROWS,x
        .endrepeat
        jsr     first_style
        jsr     redraw_row
        pla
        sta     ink
        pla
        sta     glyph
        pla
        sta     column
        rts
.endproc

;; A band that starts with a rider's letter is a label, which leaves the floor as it is.
;; out: A = style
.proc first_style
        jsr     is_band
        bne     plain
        lda     glyph
        cmp     #TILE_RIDERS
        bcs     plain
        lda     ink
        cmp     #INK_WHITE
        bcs     plain
        lda     #STYLE_LABEL
        rts
plain:  lda     #STYLE_PLAIN
        rts
.endproc

;; Puts a row's tiles again, for its other mode.
;; in: A = style
.proc redraw_row
        ldx     row
        jsr     display_restyle
        ldy     #COLUMNS - 1
next:   lda     (line),y
        cmp     #TILE_FLOOR
        beq     skip
        sty     column
        and     #<~HIDDEN
        sta     glyph
        ldx     row
        ldy     row_style,x
        cpy     #STYLE_TILES
        bcc     as_text
        jsr     put_in_tile_row
        jmp     resume

as_text:
        jsr     is_band
        bne     in_sight
        jsr     hide
        jmp     resume
in_sight:
        lda     glyph           ; a rider's tile gives its ink away
        ldx     #<-1
        sec
        sbc     #TILE_RIDERS
seat:   inx
        sbc     #RIDER_TILES
        bcs     seat
        stx     ink
        jsr     put_in_text_row
resume: ldy     column
skip:   dey
        bpl     next
        rts
.endproc

;; out: Z set if the row lies over the arena    keeps: X
.proc is_band
        lda     row
        beq     no
        lda     scene
        cmp     #SCENE_ARENA
        rts
no:     lda     #1
        rts
.endproc

.proc put_in_text_row
        ldy     column
        lda     (line),y
        tax
        and     #EITHER_MARKER
        cmp     #MARKER
        bne     place
        lda     #STYLE_PLAIN
        jsr     restyle
place:  jsr     is_band
        beq     put_in_band

        lda     glyph
        cmp     #TILE_RIDERS + WALL_SHAPES
        bne     other
        lda     #GLYPH_LIFE
        sta     glyph
other:  cmp     #TILE_GREEN     ; its pixels and violet's are only half lit in high resolution
        bcc     show
.endproc

;; Shows a rider's `glyph` in the solid shape of the first rider's. Any other is shown as it is.
.proc show_solid
        lda     glyph
        cmp     #TILE_BURNT
        bcs     show
reduce: sta     glyph
        cmp     #TILE_RIDERS + RIDER_TILES
        bcc     show
        sbc     #RIDER_TILES
        bcs     reduce
.endproc

;; Shows `glyph`, and lets it colour the row.
.proc show
        ldy     column
        lda     glyph
        sta     (line),y
        cmp     #TILE_FLOOR
        beq     bare
        and     #EITHER_MARKER
        cmp     #MARKER
        beq     marker
        ldx     row
        lda     row_style,x
        cmp     #STYLE_LABEL    ; the sheet is the walls' there
        beq     bare
        ldx     ink
        lda     ink_hue,x
        bne     accent
        ldy     row
        lda     row_style,y
        cmp     #STYLE_SELECTED
        beq     bare
        lda     ink_style - INK_WHITE,x
        cmp     #STYLE_DIM
        bne     style
        ldx     glyph           ; a grey figure in a table does not dim the whole row
        cpx     #'0'
        bcc     style
        bcs     bare
marker: lda     #STYLE_SELECTED
style:  jsr     restyle
bare:   lda     #0
        jmp     sheet_set

accent: pha
        ldx     row
        tya
quarter:
        cmp     #QUARTER
        bcc     found
        sbc     #QUARTER
        tay
        txa
        adc     #SCREEN_ROWS - 1
        tax
        tya
        bpl     quarter
found:  pla
        sta     row_accents,x
        lda     #SHEET_INSET
        jmp     sheet_set
.endproc

;; in: X = the screen code that is there now
.proc put_in_band
        txa
        bmi     was_blank
        cpx     #TILE_FLOOR
        beq     was_blank
        jsr     is_under_label
        bcs     was_blank
        ldx     row
        dec     row_letters,x
was_blank:
        jsr     is_text
        bcs     letter
        cpx     #TILE_SOLID     ; the countdown shares its rows with the riders' names
        bne     tile
letter: ldx     row
        inc     row_letters,x
        jmp     show_solid

tile:   jsr     hide
        ldx     row
        lda     row_letters,x
        bne     done
        lda     #STYLE_TILES
        jmp     redraw_row
done:   rts
.endproc

;; Puts a tile in a band. A label leaves the riders and the walls in sight.
.proc hide
        ldx     glyph
        jsr     is_under_label
        txa
        bcs     store
        ora     #HIDDEN
store:  ldy     column
        sta     (line),y
        ldy     row
        lda     row_style,y
        cmp     #STYLE_LABEL
        lda     glyph_traits,x
        bcs     sheet
        lda     #0
sheet:  jmp     sheet_set
.endproc

;; in: X = glyph    out: C set if it is a rider's, in a label's row    keeps: X
.proc is_under_label
        ldy     row
        lda     row_style,y
        cmp     #STYLE_LABEL
        bcc     done
        cpx     #TILE_RIDERS
        bcc     done
        txa
        eor     #$ff
        cmp     #<-TILE_BURNT
done:   rts
.endproc

;; in: A = a style of text    keeps: X
.proc restyle
        ldy     row
        sta     row_style,y
        rts
.endproc
