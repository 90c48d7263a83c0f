;; The display list, and the interrupt that gives each row its colours.

        .include "port.inc"

FIRST_LINE      = 8             ; that ANTIC draws
MODE_TEXT       = DL_CHR40x8x1
MODE_TILES      = DL_CHR40x8x4
LUMINANCE       = $0f
NO_STYLE        = $ff
LOGO_VCOUNT     = (TOP_LINE + LOGO_TOP * 8) / 2 + 1

        .segment "TABLES"
list_start:     .byte DL_BLK8, DL_BLK8
                .byte DL_BLK3 | DL_DLI  ; top_margin
                .byte 0                 ; top_row
                .addr screen
LIST_START_SIZE = * - list_start
        .assert TOP_LINE = FIRST_LINE + 8 + 8 + 3, error

        .segment "DISPLAY"
display_list:   .res LIST_START_SIZE
top_margin      = display_list + 2
top_row         = display_list + 3
row_mode        = * - 1                 ; from row 1
                .res SCREEN_ROWS - 1
list_end:       .res 3
row_style:      .res SCREEN_ROWS + 1

        .segment "ROWS"
row_accents:    .res 4 * SCREEN_ROWS    ; for each quarter, the sheet's hue in each row of text

        .segment "DRAWING" : zeropage
;; What the next interrupt will set. It has no time to look these up.
next_row:       .res 1
next_back:      .res 1
next_fore:      .res 1
next_charset:   .res 1
next_sheet:     .res 4

        .code

.proc display_start
        ldx     #LIST_START_SIZE - 1
copy:   lda     list_start,x
        sta     display_list,x
        dex
        bpl     copy
        .assert NO_STYLE = $ff, error
        stx     row_style + SCREEN_ROWS
        lda     #DL_JVB
        sta     list_end
        lda     #<display_list
        ldx     #>display_list
        sta     list_end+1
        stx     list_end+2
        lda     #<display_interrupt
        ldx     #>display_interrupt
        sta     VDSLST
        stx     VDSLST+1
        rts
.endproc

;; Gives a row a style, and so a mode. A run of tile rows has one interrupt for them all.
;; in: A = style; X = row    keeps: X
.proc display_restyle
        sta     row_style,x
        jsr     list_row
        dex
        bmi     done
        jsr     list_row
done:   inx
        rts
.endproc

;; in: X = row    keeps: X
.proc list_row
        ldy     #MODE_TEXT | DL_DLI
        lda     row_style,x
        cmp     #STYLE_TILES
        bcc     chosen
        ldy     #MODE_TILES | DL_DLI
        cmp     row_style+1,x
        bne     chosen
        ldy     #MODE_TILES
chosen: tya
        cpx     #0
        beq     top
        cpx     #SCREEN_ROWS - 1
        bne     store
        and     #<~DL_DLI
store:  sta     row_mode,x
        rts
top:    ora     #DL_LMS
        sta     top_row
        rts
.endproc

;; Starts a frame.
.proc display_rewind
        lda     #<display_list
        sta     DLISTL
        lda     #>display_list
        sta     DLISTH
        ldx     #0
.endproc

;; in: X = the row that the next interrupt comes before
.proc expect_row
        stx     next_row
        ldy     row_style,x
        lda     style_fore,y
        sta     next_fore
        cpy     #STYLE_LOGO
        beq     second_set
        lda     scene
        cmp     #SCENE_DUEL
        beq     second_set
        lda     #>charset
        bne     glyphs
second_set:
        lda     #>second_charset
glyphs: sta     next_charset
        lda     style_back,y
        sta     next_back
        cpy     #STYLE_TILES
        bcs     tiles

        and     #LUMINANCE
        tay
        .repeat 4, quarter
        tya
        ora     row_accents + quarter * SCREEN_ROWS,x
        sta     next_sheet + quarter
        .endrepeat
        rts

tiles:  lda     sheet_colour
        .repeat 4, quarter
        sta     next_sheet + quarter
        .endrepeat
        rts
.endproc

;; ANTIC leaves some twenty cycles between WSYNC and a row's first line, and none during it. So
;; only three registers are set in time for that line, and the sheet's for the next.
.proc display_interrupt
        pha
        lda     next_back
        sta     WSYNC
        sta     COLPF2
        lda     next_fore
        sta     COLPF1
        lda     next_charset
        sta     CHBASE
        .repeat 4, quarter
        lda     next_sheet + quarter
        sta     COLPM0 + quarter
        .endrepeat
        txa
        pha
        tya
        pha

        ldx     next_row
        lda     row_style,x
        cmp     #STYLE_TILES
        bcc     found
same:   inx
        cmp     row_style,x
        beq     same
        dex
found:  inx
        pha
        jsr     expect_row
        pla
        cmp     #STYLE_LOGO
        bne     done

shade:  sta     WSYNC
        ldx     VCOUNT
        cpx     #LOGO_VCOUNT + LOGO_SHADES
        bcs     done
        lda     logo_left - LOGO_VCOUNT,x
        sta     COLPF1
        lda     logo_right - LOGO_VCOUNT,x
        sta     COLPF2
        bcc     shade

done:   pla
        tay
        pla
        tax
        pla
        rti
.endproc
