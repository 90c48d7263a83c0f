/* The TED, which makes the picture and the sound, and reads the keys. */
#ifndef TED_H
#define TED_H

#include "platform.h"

/* A hue in the low four bits, and above them a luminance from 0 to 7. */
typedef uint8_t Colour;
enum {
    TED_BLACK,
    TED_GREY,
    TED_RED,
    TED_CYAN,
    TED_PURPLE,
    TED_GREEN,
    TED_BLUE,
    TED_YELLOW,
    TED_ORANGE,
    TED_BROWN,
    TED_LIME,
    TED_PINK,
    TED_TEAL,
    TED_SKY,
    TED_INDIGO,
    TED_MOSS
};
enum { TED_HUE = 0x0f, TED_LIGHTER = 0x10 };
#define SHADE(hue, luminance) ((hue) + (luminance)*TED_LIGHTER)

typedef struct {
    uint8_t timers[6];
    uint8_t vertical, horizontal;
    uint8_t keys;
    uint8_t causes, interrupts, interrupt_line;
    uint8_t cursor_high, cursor_low;
    uint8_t first_low, second_low, second_high; /* of the two channels' tones */
    uint8_t sound;
    uint8_t first_high; /* its other bits are 0 for characters that are in RAM */
    uint8_t glyphs_page, cells_page;
    Colour background, unused[3], border;
} Ted;
extern Ted ted;

enum { TED_25_ROWS = 0x0b, TED_DISPLAY_ON = 0x10 };                      /* vertical */
enum { TED_40_COLUMNS = 0x08, TED_NTSC = 0x40, TED_256_GLYPHS = 0x80 };  /* horizontal */
enum { TED_RASTER = 0x02 };                                              /* causes, interrupts */
enum { TED_FIRST_ON = 0x10, TED_SECOND_ON = 0x20, TED_NOISE_ON = 0x40 }; /* sound */

/* A tone is this, less its period. */
enum { TED_LONGEST_PERIOD = 1024 };

/* Where the KERNAL has the screen. The glyphs come first in the linker's map. */
enum { TED_COLOURS_AT = 0x0800, TED_TILES_AT = 0x0c00, TED_GLYPHS_AT = 0x1000 };
enum { TED_CELLS = SCREEN_ROWS * PORT_COLUMNS, TED_GLYPH_SIZE = 8 };
extern Colour ted_colours[TED_CELLS];
extern Tile ted_tiles[TED_CELLS];
extern uint8_t ted_glyphs[256 * TED_GLYPH_SIZE];

#endif
