;; The duel's character set, which is all in four colours, and the glyph that each tile has in it.
;; The set runs on into the swapped part, where the panel's glyphs take turns with the logo's.

        .include "port.inc"

.define CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 !%'+,-./:;<>?"

;; Takes glyphs from a sheet, and names the number of the first.
.macro glyphs name, sheet, first, count
name    = next_glyph
        .incbin .concat("atari/", sheet, ".tiles"), (first) * 8, (count) * 8
next_glyph .set next_glyph + (count)
.endmacro

.macro series first, count
        .repeat count, number
        .byte   first + number
        .endrepeat
.endmacro

next_glyph .set 0

        .segment "DUEL_GLYPHS"
        .assert * = charset + $0400, error, "the second set must follow the first"
        glyphs  FONT,           "narrow", 0, .strlen(CHARACTERS)
        glyphs  PIPS,           "narrow", .strlen(CHARACTERS), 2
        glyphs  SOLID,          "extras", 0, 1
        glyphs  DUEL_GRID,      "extras", 1, 1
        glyphs  RIDERS,         "tiles", 0, RIDER_TILES + WALL_SHAPES   ; the two share their heads
        glyphs  DUEL_BORDER,    "tiles", TILE_BORDER - TILE_RIDERS, 1
        glyphs  DUEL_BURNT,     "tiles", TILE_BURNT - TILE_RIDERS, WALL_SHAPES + 1
        glyphs  EXPLOSIONS,     "tiles", TILE_FLASH - TILE_RIDERS, 4

DUEL_HEADS = RIDERS + WALL_SHAPES

        .segment "PANEL_GLYPHS"
panel_start:
        .assert * = charset + $0400 + next_glyph * 8, error, "the panel's glyphs must follow"
        glyphs  DIM_NEURON,     "panel", 0, 1
        glyphs  DIM_FIBRES,     "panel", 1, 4
        glyphs  DIM_COLUMN,     "panel", 5, 1
        glyphs  DIM_ARROWS,     "panel", 6, 3
        glyphs  OUTLINE,        "panel", 9, 9
        glyphs  LIT_NEURONS,    "panel", 18, 3
        glyphs  LIT_FIBRES,     "panel", 21, 4
        glyphs  LIT_COLUMNS,    "panel", 25, 4
        glyphs  HOT_NEURONS,    "panel", 29, 3
        glyphs  HOT_FIBRES,     "panel", 32, 4
        glyphs  HOT_COLUMNS,    "panel", 36, 4
        glyphs  HOT_ARROWS,     "panel", 40, 3
        glyphs  CURSOR,         "panel", 43, 1
        .assert next_glyph <= 128, error, "the duel has too many glyphs"

UNDRAWN = FONT + .strlen(CHARACTERS) - 1        ; a question mark

        .segment "TABLES"
duel_glyph_of:
        .repeat TILE_RIDERS, tile
found   .set UNDRAWN
        .repeat .strlen(CHARACTERS), number
        .if .strat(CHARACTERS, number) & $3f = tile
found   .set FONT + number
        .endif
        .endrepeat
        .byte   found
        .endrepeat
        series  RIDERS, RIDER_TILES + WALL_SHAPES
        series  RIDERS + WALL_SHAPES, RIDER_TILES - WALL_SHAPES
        .res    2 * RIDER_TILES, UNDRAWN        ; green and violet
        series  DUEL_BURNT, WALL_SHAPES + 1
        .byte   DUEL_BORDER, UNDRAWN            ; and an obstacle
        series  EXPLOSIONS, 4
        series  PIPS, 2
        .res    3, UNDRAWN                      ; energy
        .byte   SOLID
        .assert * = duel_glyph_of + TILE_PANEL, error

.macro shade neurons, fibres, columns, arrows
        .byte   DIM_NEURON
        series  neurons, 3
        .byte   CURSOR
        series  fibres, 4
        .byte   DIM_COLUMN
        series  columns, 4
        series  arrows, 3
        series  OUTLINE, 9
.endmacro

        .segment "PANEL_GLYPHS"
;; Dim, lit and hot. A tile that the panel does not use in a shade has its nearest.
panel_glyphs:
        shade   LIT_NEURONS, DIM_FIBRES, LIT_COLUMNS, DIM_ARROWS
        shade   LIT_NEURONS, LIT_FIBRES, LIT_COLUMNS, HOT_ARROWS
        shade   HOT_NEURONS, HOT_FIBRES, HOT_COLUMNS, HOT_ARROWS
        .assert * = panel_glyphs + 3 * PANEL_TILES, error

;; By ink: where its shade starts among those.
DIM = 0
LIT = PANEL_TILES
HOT = 2 * PANEL_TILES
ink_shades:     .byte HOT, LIT, LIT, LIT, HOT, HOT, HOT, HOT, HOT, DIM, DIM, LIT, HOT, HOT

;; Like ANTIC, duel_put finds these by their place in the window. Only the brains draw a panel tile.
        .assert panel_start = WINDOW, lderror, "the panel's glyphs must start its part"
panel_glyph_of  := WINDOW + (panel_glyphs - panel_start)
ink_shade       := WINDOW + (ink_shades - panel_start)
