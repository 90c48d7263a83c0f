#include "features/gauntlet/campaign/ending.h"

#include "game/cell.h"
#include "game/rules.h"
#include "records/records.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"

enum {
    HEADING_ROW = 8,
    CREDITS_ROW = 13,
    PROMPT_ROW = 22,
    CARD_LINES = 4,
    CARDS = 4,
    CARD_TENTHS = 30,
    TRAIL = 7
};

/* clang-format off */
static const char CREDITS[] =
    "THE LAST RIVAL IS DOWN.\n"
    "THE WALLS FADE, ONE BY ONE,\n"
    "AND ON ALL THE DARK FLOOR\n"
    "ONE LIGHT STILL MOVES: YOURS.\n"

    "THE RIVALS\n"
    "ROOKIE, HUNTER, RANGER,\n"
    "ACE, MASTER AND CHAMPION,\n"
    "AS THEMSELVES\n"

    "CODE, ART AND MUSIC\n"
    "THE LIGHTWALL AUTHORS\n"
    "BUILT WITH\n"
    "THE CC65 COMPILER\n"

    "THANK YOU FOR RIDING.\n"
    "CAN YOU WIN TWELVE GOLDS?\n"
    "\n"
    "THE END";
/* clang-format on */

static uint8_t line;
static uint8_t x;

static void put_at(uint8_t behind, Tile tile)
{
    pen_x = x;
    pen_x -= behind;
    if (pen_x < PORT_COLUMNS)
        video_put(tile);
}

/* A rider crosses the screen, and its wall cools into the line's letters. Returns 1 at a press. */
static uint8_t ride_line(void)
{
    const uint8_t seat = line % CARD_LINES;
    const Tile walls = (Tile)(TILE_RIDERS + seat * RIDER_TILES);
    uint8_t width;
    uint8_t letter;

    phrase_begin(text_line(CREDITS, line));
    width = text_width(phrase);
    letter = (uint8_t)(0U - TRAIL - ((uint8_t)(PORT_COLUMNS - width) >> 1));
    pen_y = (uint8_t)(CREDITS_ROW + 2 * seat);
    for (x = 0; x != PORT_COLUMNS + TRAIL; ++x) {
        pen_ink = seat;
        put_at(0, walls + (WALL_SHAPES + EAST));
        put_at(1, walls + WALL_EW);
        pen_ink = INK_WHITE;
        put_at(TRAIL, letter < width ? TILE_OF_CHARACTER(phrase[letter]) : TILE_FLOOR);
        ++letter;
        video_show();
        if (controls_poll() & ANY_BUTTON)
            return 1;
    }
    return 0;
}

void ENTRY(ending_show)(void)
{
    text_begin(SCENE_TITLE);
    video_logo();
    text_centred(HEADING_ROW, IN_WHITE "YOU HAVE RUN THE GAUNTLET");
    phrase_begin(IN_SKY "SCORE " IN_WHITE);
    phrase_add_number(last_run.score);
    text_centred(HEADING_ROW + 2, phrase);
    text_centred(PROMPT_ROW, "FIRE" IN_SKY ":GO");
    audio_tune(TUNE_TITLE);
    for (line = 0; !ride_line();) {
        ++line;
        if (line % CARD_LINES)
            continue;
        if (controls_await(ANY_BUTTON, line == CARDS * CARD_LINES ? FOREVER : CARD_TENTHS))
            return;
        for (x = CARD_LINES; x; --x)
            page_notice((uint8_t)(x * 2 + CREDITS_ROW - 2), "");
    }
}
