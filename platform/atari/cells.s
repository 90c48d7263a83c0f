;; Draws the queue's tiles.
;;
;; A row of tiles has a colour register for each rider. The first rider to crash has no more use
;; for its own, which becomes the red of everything burnt. Text turns a row over to text_rows.s.

        .include "port.inc"

LOCKED          = $01
REFUSED         = $80
VCOUNT_BLANK    = 124

        .segment "SCREEN"
screen:         .res SCREEN_ROWS * COLUMNS

        .segment "DRAWING" : zeropage
;; The cell that is being drawn: the interrupt's, but for a dark screen, when its queue is empty.
column:         .res 1
row:            .res 1
line:           .res 2          ; the row's screen codes
glyph:          .res 1
ink:            .res 1

ember_seat:     .res 1
mode_lock:      .res 1          ; 0, LOCKED or REFUSED

        .segment "BANKED"
;; By scene: the VCOUNT at which to stop. A round needs the rest of the frame more than a menu does.
deadline:       .byte 104, 104, 64, 64
line_low:
        .repeat SCREEN_ROWS, number
        .byte   <(screen + number * COLUMNS)
        .endrepeat
line_high:
        .repeat SCREEN_ROWS, number
        .byte   >(screen + number * COLUMNS)
        .endrepeat

;; in: A = a blank glyph
.proc cells_clear
        ldx     #SCREEN_ROWS * COLUMNS / 4
clear:
        .repeat 4, quarter
        sta     screen - 1 + quarter * SCREEN_ROWS * COLUMNS / 4,x
        .endrepeat
        dex
        bne     clear
        lda     #NO_SEAT
        sta     ember_seat
        rts
.endproc

;; Draws until the beam reaches the deadline. What is left waits for the next frame. So does any tile
;; but the first that may change its row's mode: the display list must not change under the beam.
.proc cells_frame
next:   ldx     queue_drawn
        cpx     queue_shown
        beq     done
        jsr     draw_entry
        lda     mode_lock
        bmi     done
        lda     #LOCKED
        sta     mode_lock
        ldx     queue_drawn
        inx
        txa
        and     #QUEUE_SIZE - 1
        sta     queue_drawn
        lda     VCOUNT
        ldx     scene
        cmp     deadline,x
        bcc     next
        cmp     #VCOUNT_BLANK
        bcs     next
done:   lda     #0
        sta     mode_lock
        rts
.endproc

;; in: X = queue entry
.proc draw_entry
        ldy     queue_y,x
        sty     row
        lda     line_low,y
        sta     line
        lda     line_high,y
        sta     line+1
        lda     queue_ink,x
        sta     ink
        lda     queue_x,x
        sta     column
        lda     queue_tile,x
        ldx     scene
        cpx     #SCENE_DUEL
        bne     mixed_rows
        jmp     duel_put

mixed_rows:
        jsr     choose_glyph
        stx     glyph
        ldy     column
        txa
        cmp     #TILE_FLOOR
        bne     changes
        cmp     (line),y
        beq     done            ; most of what a menu draws
changes:
        ldy     row
        lda     row_style,y
        cmp     #STYLE_TILES
        bcc     text_row
        jsr     is_text
        bcc     put_in_tile_row
        lda     mode_lock
        bne     refuse
        jsr     begin_text_row
text:   jmp     put_in_text_row

text_row:
        ldx     row_letters,y
        dex
        bne     text
        ldy     column
        lda     (line),y
        bmi     text            ; hidden or blank, so not the band's last letter
        cmp     #TILE_FLOOR
        beq     text
        lda     mode_lock
        beq     text
refuse: lda     #REFUSED
        sta     mode_lock
done:   rts
.endproc

;; Shows `glyph` at `column`, with the sheet that it needs.
.proc put_in_tile_row
        jsr     gliders_look_under
        lda     (line),y
        and     #<~TRAIT_CYAN
        tax
        lda     glyph_traits,x
        ldx     glyph
        ora     glyph_traits,x
        and     #TRAIT_SHEET
        php
        lda     glyph_traits,x
        and     #TRAIT_CYAN
        ora     glyph
        sta     (line),y
        plp
        bne     sheet
        rts
sheet:  lda     glyph_traits,x
        jmp     sheet_set
.endproc

;; in: A = tile    out: X = glyph
.proc choose_glyph
        tax
        cpx     #TILE_BURNT
        bcs     scenery
        cpx     #TILE_FLOOR
        bne     done
        lda     ink
        cmp     #INK_BLUE
        bne     done
        lda     scene
        cmp     #SCENE_ARENA
        bne     done
        lda     column          ; a dot on every cell would be too busy
        and     row
        lsr     a
        bcc     done
        ldx     #GLYPH_GRID
done:   rts

;; The first burnt or burning tile is in an ink of the crashed rider's.
scenery:
        cpx     #TILES
        bcc     own
        jmp     loan_glyph
own:    lda     glyph_traits,x
        and     #TRAIT_DYE
        beq     done
        ldy     ember_seat
        bpl     known
        lda     ink
        cmp     #INK_WHITE
        bcc     seat
        iny                     ; until then, fire is in orange's
        .assert NO_SEAT = $ff, error
        sbc     #INK_BURNT
        bcc     known
seat:   and     #3
        sta     ember_seat
        tay
known:  jmp     glyph_dye
.endproc
