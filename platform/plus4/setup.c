/* All of this runs once, so it lies where the grid will be. */
#include "setup.h"

#include "frame/frame.h"

/* clang-format off */
#pragma code-name("SETUP")
#pragma rodata-name("SETUP_TABLES")
#pragma bss-name("SETUP_TABLES")
/* clang-format on */

enum { FRAME_LINE = 204 }; /* the first below the picture */
enum { NO_CURSOR = 0xff };
enum { NORTH_HEAD = TILE_RIDERS + WALL_SHAPES, EAST_HEAD, SOUTH_HEAD, WEST_HEAD };

/* The periods from A2 to G#3, in 32nds of a beat, given each note's frequency in 100ths of a Hz. */
enum { FRACTION_BITS = 5 };
#define PERIOD(clock, frequency) (uint16_t)(((clock)*100L << FRACTION_BITS) / (frequency))
#define OCTAVE(clock)                                                                              \
    {                                                                                              \
        PERIOD(clock, 11000), PERIOD(clock, 11654), PERIOD(clock, 12347), PERIOD(clock, 13081),    \
            PERIOD(clock, 13859), PERIOD(clock, 14683), PERIOD(clock, 15556),                      \
            PERIOD(clock, 16481), PERIOD(clock, 17461), PERIOD(clock, 18500),                      \
            PERIOD(clock, 19600), PERIOD(clock, 20765)                                             \
    }
static const uint16_t PAL_PERIODS[CHIP_OCTAVE] = OCTAVE(110840L);
static const uint16_t NTSC_PERIODS[CHIP_OCTAVE] = OCTAVE(111861L);

static void tune_chip(const uint16_t *periods)
{
    uint8_t note = 0;
    uint8_t shift, step;

    for (shift = FRACTION_BITS - 1; note != CHIP_NOTES; ++shift) {
        for (step = 0; step != CHIP_OCTAVE; ++step) {
            uint16_t tone = periods[step] >> shift;

            tone = (uint16_t)(TED_LONGEST_PERIOD - ((tone + 1) >> 1));
            chip_tone_low[note] = (uint8_t)tone;
            chip_tone_high[note] = (uint8_t)(tone >> 8);
            ++note;
        }
    }
}

/* Every rider's head has the first one's shape. */
static void shift_heads(void)
{
    uint8_t line, short_by;

    for (line = 0; line != TED_GLYPH_SIZE; ++line) {
        uint16_t east = (ted_glyphs + EAST_HEAD * TED_GLYPH_SIZE)[line];
        uint16_t west = (uint16_t)((ted_glyphs + WEST_HEAD * TED_GLYPH_SIZE)[line] << 8);
        const uint8_t north = (ted_glyphs + NORTH_HEAD * TED_GLYPH_SIZE)[line];
        const uint8_t south = (ted_glyphs + SOUTH_HEAD * TED_GLYPH_SIZE)[line];
        uint8_t at = line;

        (head_fronts + HEADS_NORTH_AT)[line] = north;
        (head_backs + HEADS_NORTH_AT - TED_GLYPH_SIZE)[line] = north;
        (head_fronts + HEADS_SOUTH_AT)[line] = south;
        (head_backs + HEADS_SOUTH_AT + TED_GLYPH_SIZE)[line] = south;
        for (short_by = 0; short_by != 8; ++short_by) {
            (head_fronts + HEADS_EAST_AT)[at] = (uint8_t)east;
            (head_backs + HEADS_EAST_AT)[at] = (uint8_t)(east >> 8);
            (head_fronts + HEADS_WEST_AT)[at] = (uint8_t)(west >> 8);
            (head_backs + HEADS_WEST_AT)[at] = (uint8_t)west;
            east <<= 1;
            west >>= 1;
            at += TED_GLYPH_SIZE;
        }
    }
}

static void start_picture(void)
{
    video_dark = 0xff;
    ted.vertical = TED_25_ROWS;
    screen_mode = (ted.horizontal & TED_NTSC) | TED_40_COLUMNS | TED_256_GLYPHS;
    ted.horizontal = screen_mode;
    ted.cursor_high = ted.cursor_low = NO_CURSOR;
    ted.first_high = 0;
    ted.glyphs_page = TED_GLYPHS_AT >> 8;
    ted.cells_page = TED_COLOURS_AT >> 8;
    ted.background = ted.border = TED_BLACK;
    ted.interrupt_line = FRAME_LINE;
}

void setup_machine(void)
{
    start_picture();
    shift_heads();
    if (screen_mode & TED_NTSC) {
        frame_rate = 60;
        tune_chip(NTSC_PERIODS);
    } else {
        frame_rate = 50;
        tune_chip(PAL_PERIODS);
    }
    sound_start();
}
