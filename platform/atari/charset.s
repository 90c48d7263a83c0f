;; The character set. A glyph's number is its tile's, and three more follow the last.

        .include "port.inc"
        .include "sheet.inc"

        .segment "CHARSET"
        .assert * & $03ff = 0, error, "ANTIC needs a character set on a 1 KB boundary"
charset:
        include_sheet "atari/font", 8, TILE_RIDERS, "src/tiles.h"
        include_sheet "atari/tiles", 8, TILE_PIP_EMPTY - TILE_RIDERS, "src/tiles.h"
        include_sheet "atari/gauges", 8, TILE_SOLID - TILE_PIP_EMPTY, "src/tiles.h"
        include_sheet "atari/extras", 8, TILES + 1 - TILE_SOLID, "src/tiles.h, with the floor's dot,"
        include_sheet "atari/life", 8, 1, "the port"
        .res    8, 0            ; the warning, which the sheet draws

second_charset  := charset + $0400

;; The logo's glyphs end a second set, which is otherwise the duel's.
        .segment "LOGO"
logo_glyphs:
        .incbin "atari/logo.picture"
        .assert * <= charset + 2 * $0400, error, "the logo has too many different tiles"
logo_map:
        .incbin "atari/logo.map"

        .segment "TABLES"
;; By seat.
dye_traits:     .byte $30, $30 | TRAIT_CYAN, $10, $20
dye_pixels:     .byte %11111111, %11111111, %01010101, %10101010

        .segment "KEPT"
glyph_traits:
        .res    TILE_FLOOR, TRAIT_TEXT
        .byte   0
        .res    TILE_RIDERS - TILE_FLOOR - 1, TRAIT_TEXT
        .res    RIDER_TILES, 0
        .res    RIDER_TILES, TRAIT_CYAN
        .res    2 * RIDER_TILES, 0
        .res    WALL_SHAPES + 1, $10            ; burnt walls and the wreck
        .byte   SHEET_FENCE, SHEET_INSET        ; border and obstacle
        .res    4, $10                          ; explosions
        .res    5, TRAIT_TEXT                   ; pips and energy
        .byte   TRAIT_CYAN                      ; solid
        .assert * = glyph_traits + GLYPH_GRID, error
        .byte   0, TRAIT_TEXT, SHEET_LINE
        .res    GLYPHS - GLYPH_SPARE

        .segment "DRAWING" : zeropage
pixels:         .res 2
dye:            .res 1
low_bits:       .res 1

        .segment "BANKED"

;; Redraws a glyph in a seat's colour register, unless it is there already.
;; in: X = glyph; Y = seat    keeps: X
.proc glyph_dye
        lda     dye_traits,y
        cmp     glyph_traits,x
        beq     done
        sta     glyph_traits,x
        lda     dye_pixels,y
        sta     dye
        jsr     point_at_pixels
        ldy     #7
line:   lda     (pixels),y
        lsr     a
        ora     (pixels),y
        and     #%01010101
        sta     low_bits
        asl     a
        ora     low_bits
        and     dye
        sta     (pixels),y
        dey
        bpl     line
done:   rts
.endproc

;; in: X = glyph    out: `pixels`    keeps: X, Y
.proc point_at_pixels
        txa
        asl     a
        asl     a
        sta     pixels
        lda     #>charset / 4
        rol     a
        asl     pixels
        rol     a
        sta     pixels+1
        rts
.endproc
