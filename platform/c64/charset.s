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

;; No round is played under the logo, so its glyphs go where the replay's recording lies.
        .import __game_recording_BSS_RUN__
logo:   .assert logo = __game_recording_BSS_RUN__, lderror, "the recording must follow the character set"

WALL_SHAPE      = <(wall / 64)
LOGO_FIRST_TILE = <((logo - CHARSET) / 8)

        .segment "FRONT_TITLE_DATA"
logo_glyphs:
        .incbin "c64/logo.picture"
LOGO_SIZE = * - logo_glyphs
        .assert logo + LOGO_SIZE <= CHARSET + 256 * 8, error, "the logo has too many different tiles"

        .segment "FRONT_TITLE_CODE"

.proc define_logo
        LAST = .max(::LOGO_SIZE - 256, 0)
        ldx     #0
next:
        .repeat ::LOGO_SIZE / 256, page
        lda     logo_glyphs + page * 256,x
        sta     logo + page * 256,x
        .endrepeat
        lda     logo_glyphs + LAST,x
        sta     logo + LAST,x
        inx
        bne     next
        rts
.endproc

        .segment "FRONT_TITLE_DATA"
logo_map:
        .incbin "c64/logo.map"
