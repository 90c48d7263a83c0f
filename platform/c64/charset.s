;; The character set, which is linked where the video chip reads it.

        .include "hardware.inc"
        .include "seam.inc"
        .include "sheet.inc"

        .segment "CHARSET"
        .assert * = CHARSET, error, "the character set must come first"
        include_common_sheets "c64", 8

;; A sprite of TILE_BORDER's pattern, to be shown twice as wide.
        .align  64
wall:   .res    3, %11111111
        .res    4 * 3, %10011001
        .res    2 * 3, %11111111
        .res    64 - WALL_HEIGHT * 3

logo:   .incbin "c64/logo.picture"
        .assert * <= CHARSET + 256 * 8, error, "the logo has too many different tiles"

WALL_SHAPE      = <(wall / 64)
LOGO_FIRST_TILE = <((logo - CHARSET) / 8)

        .segment "FRONT_TITLE_DATA"
logo_map:
        .incbin "c64/logo.map"
