;; The art. The glyphs are linked where the TED reads them, and the logo goes with logo.c.

        .include "seam.inc"
        .include "sheet.inc"
        .export _LOGO_GLYPHS, _LOGO_MAP

        .segment "GLYPHS"
        .assert * = TED_GLYPHS_AT, error, "the glyphs must come first"
        include_sheet "c64/font", TED_GLYPH_SIZE, TILE_RIDERS, "src/tiles.h"
        include_sheet "plus4/tiles", TED_GLYPH_SIZE, TILES - TILE_RIDERS, "src/tiles.h"
        include_sheet "c64/panel", TED_GLYPH_SIZE, PANEL_TILES, "src/tiles.h"
        include_sheet "c64/arcade", TED_GLYPH_SIZE, TILE_LIT - TILE_PICKUP, "src/tiles.h"
        include_sheet "plus4/marks", TED_GLYPH_SIZE, ALL_TILES - TILE_LIT, "src/tiles.h"
        .res    SLOT_COUNT * TED_GLYPH_SIZE

        .segment "LOGO_DATA"
_LOGO_MAP:
        .incbin "plus4/logo.map"
_LOGO_GLYPHS:
        .incbin "plus4/logo.picture"
        .assert * - _LOGO_GLYPHS <= LOGO_MOST_GLYPHS * TED_GLYPH_SIZE, error, "the logo has too many different tiles"
