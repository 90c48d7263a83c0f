;; What the port's files share.

        .include "atari.inc"
        .include "seam.inc"
        .include "handover.inc"

        .import __GLYPHS_LAST__
WINDOW          = __GLYPHS_LAST__       ; where the parts take turns

BOTH_NMIS       = $c0           ; in NMIEN
FRAME_NMI       = $40

;; How long the picture of still.s outlasts disk access, so that a save's several are one.
STILL_FRAMES    = 8

;; ---- The screen ----

COLUMNS         = PORT_COLUMNS
QUARTER         = COLUMNS / 4   ; the columns of one player and its missile
TOP_LINE        = 27            ; the scan line where row 0 starts
LOGO_SHADES     = 17

;; A row's style. The first five are high-resolution text, and the others four-colour glyphs.
.enum
        STYLE_BRIGHT
        STYLE_DIM
        STYLE_PLAIN
        STYLE_SELECTED
        STYLE_LABEL             ; a rider's name on the floor
        STYLE_TILES
        STYLE_LOGO
.endenum

;; The glyphs after the last tile.
GLYPH_GRID      = TILES                 ; a dot on the floor
GLYPH_LIFE      = TILES + 1             ; an upright head, in high resolution

;; A glyph's traits.
TRAIT_CYAN      = $80           ; the bit of a screen code that turns orange's colour into cyan's
TRAIT_TEXT      = $40
TRAIT_DYE       = $30           ; its pixels' colour, if it can be given another
TRAIT_SHEET     = $0f           ; the stripes of the sheet that it needs, from the top
SHEET_FENCE     = $05
SHEET_INSET     = $07

        ;; parts/, start.s, pads.s, sound.s and platform/6502/seam/sound.s
        .global handover, pads_start, pads_frame, sound_start, sound_to_pal
        .globalzp still_frames
        ;; disk.s
        .global disk_open, disk_close, disk_sector
        .globalzp disk_busy
        ;; still.s
        .global still_prepare
        ;; video.s
        .global video_start, video_frame
        .globalzp scene, sheet_colour
        ;; display.s
        .global display_start, display_restyle, display_rewind, row_style, row_accents
        .global display_list, top_margin
        ;; cells.s
        .global cells_clear, cells_frame, screen, put_in_tile_row
        .globalzp ember_seat, column, row, line, ink, glyph
        ;; text_rows.s
        .global text_rows_clear, is_text, begin_text_row, put_in_text_row, row_letters
        ;; sheet.s
        .global sheet_start, sheet_clear, sheet_set
        ;; charset.s
        .global charset, second_charset, glyph_traits, glyph_dye, logo_glyphs, logo_map
        ;; duel.s and duel_glyphs.s
        .global duel_begin, duel_put, duel_glyph_of, panel_glyph_of, ink_shade
        .globalzp DUEL_GRID, DUEL_BORDER
        ;; palette.s
        .global palette_to_pal, style_back, style_fore, ink_hue, rider_colours, ember_colours
        .global duel_colours, sheet_colours, menu_backdrop, logo_left, logo_right
        .global still_fore, still_back, still_sheet
