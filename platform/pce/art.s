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

;; Sprites of four tiles by four.
large:  include_sheet "pce/headlight", PATTERN_BYTES, 16, "the port"
        include_sheet "pce/lights", PATTERN_BYTES, 16 * (1 + SHOCKS), "the port"

palettes:
        .include "../../disk/art/pce/palettes.inc"
PALETTES_BYTES = * - palettes
        .assert PALETTES_BYTES = 16 * PALETTE_SIZE * 2, error, "there are 16 palettes of 16 colours"

        .segment "BOOT"

.macro point_at address
        lda     #<(address)
        sta     ptr1
        lda     #>(address)
        sta     ptr1+1
.endmacro

.macro advance bytes
        .local  done
        lda     ptr1
        clc
        adc     #bytes
        sta     ptr1
        bcc     done
        inc     ptr1+1
done:
.endmacro

.macro load_sheet sheet, count, address
        write_video_at address
        point_at sheet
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
        jsr     load_sprites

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
        advance 2 * ::PLANE_BYTES
        rts
.endproc

;; A sprite's square is two tiles by two. It has four planes of sixteen words, and a word has its
;; left half in the high byte. A glider is a tile in the corner of a square.
.proc load_sprites
        write_video_at ::SPRITE_PATTERNS
        point_at large
        ldx     #TILE_SHAPES / 2
halves: jsr     load_square
        jsr     load_square
        advance 4 * ::PATTERN_BYTES
        dex
        bne     halves

        point_at tiles + ::TILE_RIDERS * ::PATTERN_BYTES
        ldx     #(TILES - TILE_RIDERS) * 4
plane:  cly
line:   st1     #0
        lda     (ptr1),y
        sta     VDC_DATA_HI
        iny
        cpy     #PLANE_BYTES
        bne     line
blank:  st2     #0
        dey
        bne     blank
        advance ::PLANE_BYTES
        dex
        bne     plane
        rts
.endproc

;; in: ptr1 = the square's first tile, in a sheet four tiles wide    out: the next square's    keeps: X
.proc load_square
        cly
line:   phy
        lda     (ptr1),y
        pha
        tya
        ora     #PATTERN_BYTES
        tay
        lda     (ptr1),y
        sta     VDC_DATA_LO
        pla
        sta     VDC_DATA_HI
        pla
        inc     a
        bit     #PLANE_BYTES - 1
        bne     onward
        eor     #4 * PATTERN_BYTES ; the same plane of the tile below, or the next plane of the first
        bpl     onward
        sec
        sbc     #PLANE_BYTES
onward: tay
        cpy     #PATTERN_BYTES
        bne     line
        advance 2 * ::PATTERN_BYTES
        rts
.endproc
