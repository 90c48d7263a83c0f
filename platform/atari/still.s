;; The picture during disk access. A byte comes from the drive every 932 cycles, or far sooner from
;; a fast one, and the OS loses it if a row's interrupt gets in the way. So there are none: the whole
;; screen has one set of colours and glyphs, which the OS's own frame interrupt keeps up.

        .include "port.inc"

        .segment "LOGO_LIST"
;; The logo has glyphs of its own, so a title shows nothing else.
logo_list:      .byte DL_BLK8, DL_BLK8, DL_BLK3
                .res  LOGO_TOP, DL_BLK8
                .byte DL_CHR40x8x4 | DL_LMS
                .addr screen + LOGO_TOP * COLUMNS
                .res  LOGO_ROWS - 1, DL_CHR40x8x4
                .byte DL_JVB
                .addr logo_list
        .assert (logo_list ^ (* - 1)) < $0400, lderror, "a display list cannot cross a 1 KB boundary"

        .segment "TABLES"
;; By scene.
still_charset:  .hibytes second_charset, charset, charset, second_charset

        .code

;; Lets what has been shown be drawn, and gives the OS's shadows the picture.
.proc still_prepare
drain:  lda     queue_drawn
        cmp     queue_shown
        bne     drain
        lda     #STILL_FRAMES
        sta     still_frames
        ldy     scene
        lda     still_fore,y
        sta     COLOR1
        lda     still_back,y
        sta     COLOR2
        lda     still_charset,y
        sta     CHBAS
        lda     still_sheet,y
        ldx     #3
sheet:  sta     PCOLR0,x
        dex
        bpl     sheet
        lda     #<display_list
        ldx     #>display_list
        cpy     #SCENE_TITLE
        bne     list
        lda     #<logo_list
        ldx     #>logo_list
list:   sta     SDLSTL
        stx     SDLSTH
        rts
.endproc
