/* The logo's glyphs follow the slots', over variables that only a round uses: see cfg/plus4.cfg. */
#include "logo.h"

#include <string.h>

enum { LEFT = (PORT_COLUMNS - LOGO_COLUMNS) / 2, COLUMNS_A_HUE = 4 };

void ENTRY(video_logo)(void)
{
    static const Colour HUES[LOGO_COLUMNS / COLUMNS_A_HUE] = {TED_RED,   TED_ORANGE, TED_ORANGE,
                                                              TED_BROWN, TED_YELLOW, TED_TEAL,
                                                              TED_CYAN,  TED_SKY,    TED_BLUE};
    static const Colour SHINE[LOGO_ROWS] = {SHADE(0, 7), SHADE(0, 6), SHADE(0, 5), SHADE(0, 3),
                                            SHADE(0, 5)};
    uint16_t cell = LOGO_TOP * PORT_COLUMNS + LEFT;
    uint8_t at = 0;
    uint8_t row, column;

    memcpy(ted_glyphs + SLOT_GLYPHS_END * TED_GLYPH_SIZE, LOGO_GLYPHS,
           (size_t)LOGO_MOST_GLYPHS * TED_GLYPH_SIZE);
    for (row = 0; row != LOGO_ROWS; ++row) {
        for (column = 0; column != LOGO_COLUMNS; ++column) {
            Colour colour = HUES[column / COLUMNS_A_HUE];

            colour += SHINE[row];
            ted_colours[cell] = colour;
            ted_tiles[cell] = (Tile)(LOGO_MAP[at] + SLOT_GLYPHS_END);
            ++at;
            ++cell;
        }
        cell += PORT_COLUMNS - LOGO_COLUMNS;
    }
}
