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

;; The segment BANKED is what draws. The cartridge runs it from ROM, and plays the music from there,
;; so these are the only ways in: each has the name that it is called by, and then its own.
.macro each_banked_entry action
        action  video_start, start_video
        action  _video_begin, begin_scene
        action  _video_glide, start_glide
        action  draw_in_the_dark, draw_entry
        action  run_frame, frame_work
.endmacro

.macro declare name, body
        .global name, body
.endmacro
        each_banked_entry declare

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

;; The colour registers are green's, violet's, orange's and cyan's.
SEAT_TO_REGISTER = 2            ; to be exclusive-ored

;; The glyphs after the last tile.
GLYPH_GRID      = TILES                 ; a dot on the floor
GLYPH_LIFE      = TILES + 1             ; an upright head, in high resolution
GLYPH_WARNING   = TILES + 2
GLYPH_SPARE     = TILES + 3
GLYPHS          = 128

;; A glyph's traits.
TRAIT_CYAN      = $80           ; the bit of a screen code that turns orange's colour into cyan's
TRAIT_TEXT      = $40
TRAIT_DYE       = $30           ; its pixels' colour, if it can be given another
TRAIT_SHEET     = $0f           ; the stripes of the sheet that it needs, from the top
SHEET_LINE      = $01
SHEET_FENCE     = $05
SHEET_INSET     = $07

        ;; parts/, start.s, pads.s, sound.s and platform/6502/seam/sound.s
        .global handover, pads_start, pads_frame, sound_start, sound_to_pal
        .globalzp still_frames
        ;; xl.s
        .global os_in, os_out
        ;; disk.s
        .global disk_open, disk_close, disk_sector
        .globalzp disk_busy
        ;; still.s
        .global still_prepare
        ;; video.s
        .global video_frame
        .globalzp scene, sheet_colour, sheet_at_rest, cheer_frames
        ;; display.s
        .global display_start, display_restyle, display_rewind, row_style, row_accents
        .global display_list, top_margin
        ;; cells.s
        .global cells_clear, cells_frame, screen, put_in_tile_row, line_low, line_high
        .globalzp ember_seat, column, row, line, ink, glyph
        ;; text_rows.s
        .global text_rows_clear, is_text, begin_text_row, put_in_text_row, row_letters
        ;; sheet.s
        .global sheet_start, sheet_clear, sheet_set
        ;; charset.s
        .global charset, second_charset, glyph_traits, glyph_dye, dye_traits, point_at_pixels
        .global logo_glyphs, logo_map
        .globalzp pixels
        ;; loans.s
        .global loans_begin, loan_glyph
        ;; duel.s and duel_glyphs.s
        .global duel_begin, duel_put, duel_glyph_of, panel_glyph_of, ink_shade
        .globalzp DUEL_GRID, DUEL_BORDER, DUEL_HEADS
        ;; gliders/
        .global gliders_begin, gliders_frame, gliders_lift, gliders_look_under, cheer_frame
        ;; palette.s
        .global palette_to_pal, style_back, style_fore, ink_hue, rider_colours, ember_colours
        .global duel_colours, mate_colours, sheet_glow, scheme_colours, floor_glow
        .global menu_backdrop, logo_left, logo_right
        .global still_fore, still_back, still_sheet
