;; Every colour, as NTSC has it: a hue in the high digit and a luminance in the low one.

        .include "port.inc"

LUMINANCE       = $0f

        .segment "KEPT"
palette:

;; By style. Text has the hue of what is behind it, and only a luminance of its own.
style_back:     .byte $80, $80, $80, $84, $00
                .res  2                 ; video.s keeps the riders' here; the logo has its shades
style_fore:     .byte $0c, $08, $0a, $0e, $0e
                .res  2

;; By ink: the hue of the sheet behind its text, or 0 for the row's own.
ink_hue:        .byte $30, $a0, $c0, $60, $30, $a0, $c0, $60, 0, 0, 0, 0, $40, $20
                .byte $40, $40, $40, $40

;; In the order of their registers: green, violet, orange and cyan.
rider_colours:  .byte $c8, $68, $3a, $ae
duel_colours:   .byte $98, $84, $3a, $ae        ; the panel's lit and dim have the first two

;; Green's and violet's: their own, then in teams a gold and a blue beside orange and cyan.
mate_colours:   .byte $c8, $68, $2c, $9a

;; By the frames that are left, halved: entry 0 is the colour at rest.
ember_colours:  .byte $44, $46, $38, $3a, $2c, $2e, $0e, $0e
floor_glow:     .byte $00, $00, $00, $00, $00, $00, $40, $40
sheet_glow:     .byte 0, 0, 0, 2, 2, 4, 6, 8    ; added to its colour

;; The sheet's, by Scheme.
scheme_colours: .byte $86, $06, $16, $a4, $54, $96, $e4, $74
        .assert * - scheme_colours = SCHEMES, error

menu_backdrop:  .byte $80

;; By scene, during disk access: the two registers that the rows' interrupt would change, and the sheet.
still_fore:     .byte $3a, $0a, $0a, $84
still_back:     .byte $9a, $80, $80, $3a
still_sheet:    .byte $80, $80, $86, $86

;; For each two lines of the logo.
logo_left:      .byte $0e, $0e, $0e, $2e, $2e, $2c, $2c, $3c, $3a, $3a, $38, $38, $48, $48, $46, $46
                .byte $3a
logo_right:     .byte $0e, $0e, $0e, $9e, $9e, $9c, $9c, $9a, $9a, $98, $98, $88, $88, $88, $78, $76
                .byte $9c
        .assert * - logo_right = LOGO_SHADES, error

PALETTE_SIZE = * - palette

        .segment "ONCE"

;; PAL's hues lie about one step further round the circle, and among the warm ones two.
.proc palette_to_pal
        ldx     #PALETTE_SIZE - 1
next:   lda     palette,x
        .repeat 4
        lsr     a
        .endrepeat
        tay
        lda     palette,x
        and     #LUMINANCE
        ora     pal_hues,y
        sta     palette,x
        dex
        bpl     next
        rts

pal_hues:
        .byte   $00, $d0, $e0, $10, $30, $40, $50, $60, $70, $80, $90, $a0, $b0, $c0, $d0, $e0
.endproc
