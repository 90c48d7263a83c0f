;; The art of disk/art/pce, and its one journey to the video chips, at power-on.

        .include "hardware.inc"
        .include "sheet.inc"
        .importzp ptr1

PATTERN_BYTES   = 32
PLANE_BYTES     = 8

        .segment "ART"
art:
tiles:  include_common_sheets "pce", PATTERN_BYTES
        include_sheet "pce/floor", PATTERN_BYTES, 1, "the port"
logo:   .incbin "pce/logo.tiles"
        .assert * - logo = LOGO_COLUMNS * LOGO_ROWS * PATTERN_BYTES, error, "the logo is 36 by 5"
horizon:
        .incbin "pce/horizon.tiles"
        .assert * - horizon = COLUMNS * HORIZON_ROWS * PATTERN_BYTES, error, "the horizon is 40 by 5"

;; A sprite is squares of two tiles by two. A square is four planes of sixteen words, and a word
;; has its left half in the high byte.
headlight:
        .repeat 4, square
        .repeat 4, plane
        .repeat 16, line
        .repeat 2, half
        headlight_tile .set (square / 2 * 2 + line / 8) * 4 + (square & 1) * 2 + 1 - half
        .incbin "pce/headlight.tiles", headlight_tile * PATTERN_BYTES + plane * PLANE_BYTES + (line & 7), 1
        .endrepeat
        .endrepeat
        .endrepeat
        .endrepeat
HEADLIGHT_BYTES = * - headlight

palettes:
        .include "../../disk/art/pce/palettes.inc"
PALETTES_BYTES = * - palettes
        .assert PALETTES_BYTES = 16 * PALETTE_SIZE * 2, error, "there are 16 palettes of 16 colours"

        .segment "BOOT"

.macro load_sheet sheet, count, address
        write_video_at address
        lda     #<sheet
        sta     ptr1
        lda     #>sheet
        sta     ptr1+1
        ldx     #count
        jsr     load_patterns
.endmacro

;; in: the ART segment and the chips in view
.proc art_load
        write_video_at ::NAME_TABLE
        st1     #TILE_FLOOR
        ldy     #NAME_ROWS
row:    ldx     #NAME_COLUMNS
cell:   st2     #>(::TILE_PATTERNS / ::PATTERN_WORDS)
        dex
        bne     cell
        dey
        bne     row

        load_sheet tiles, ::TILE_GRID + 1, ::TILE_PATTERNS
        load_sheet logo, ::LOGO_COLUMNS * ::LOGO_ROWS, ::LOGO_PATTERNS
        load_sheet horizon, ::COLUMNS * ::HORIZON_ROWS, ::HORIZON_PATTERNS
        write_video_at ::HEADLIGHT_SPRITE
        tia     headlight, VDC_DATA_LO, HEADLIGHT_BYTES

        stz     VCE_ADDR_LO
        stz     VCE_ADDR_HI
        tia     palettes, VCE_DATA_LO, PALETTES_BYTES
        tia     palettes, VCE_DATA_LO, PALETTES_BYTES   ; the sprites have the same inks
        rts
.endproc

;; A sheet's tile is four planes, one after another. The video chip takes them in pairs.
;; in: ptr1 = sheet, X = tiles
.proc load_patterns
        jsr     load_two_planes
        jsr     load_two_planes
        dex
        bne     load_patterns
        rts
.endproc

;; in and out: ptr1 = the next plane    keeps: X
.proc load_two_planes
        .repeat ::PLANE_BYTES, line
        ldy     #line
        lda     (ptr1),y
        sta     VDC_DATA_LO
        ldy     #line + PLANE_BYTES
        lda     (ptr1),y
        sta     VDC_DATA_HI
        .endrepeat
        lda     ptr1
        clc
        adc     #2 * PLANE_BYTES
        sta     ptr1
        bcc     done
        inc     ptr1+1
done:   rts
.endproc
