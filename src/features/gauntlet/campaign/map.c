#include "features/gauntlet/campaign/map.h"

#include "features/gauntlet/campaign/progress.h"
#include "features/gauntlet/stages.h"
#include "game/cell.h"
#include "records/records.h"
#include "ui/controls.h"
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/text.h"

#include <stddef.h>

/* The way winds through three rows of four stops. A stop is a number and a medal's pips. */
enum {
    STOPS_A_ROW = 4,
    STOP_WIDTH = 3 + MEDAL_GOLD,
    LINK_LENGTH = 2,
    ROW_PITCH = 3,
    TOP_ROW = 11,
    RIDE_ROW = 19,
    CONTINUE_EVERY = 3
};
enum { RIDE = MENU_BACK + 1, CONTINUE };

static uint8_t current;
static uint8_t stop;
static Medal medal; /* of the current stage */

/* The wall that leads on from the stop, with the player's head at its end if that is next. */
static void draw_link(void)
{
    static const uint8_t STEP_X[HEADINGS] = {0, 1, 0, 0xff};
    const uint8_t is_turn = stop % STOPS_A_ROW == STOPS_A_ROW - 1;
    Heading heading = EAST;
    uint8_t cells = LINK_LENGTH;
    uint8_t x = pen_x;
    Tile tile = TILE_RIDERS + WALL_EW;

    if (is_turn) {
        heading = SOUTH;
        tile = TILE_RIDERS + WALL_NS;
        cells = ROW_PITCH - 1;
        x -= STOP_WIDTH - 1;
    } else if (stop & STOPS_A_ROW) {
        heading = WEST;
        x -= STOP_WIDTH + 1;
    }
    if (stop == current)
        pen_ink = INK_GREY;
    do {
        pen_x = x;
        pen_y += is_turn;
        if (cells == 1 && (uint8_t)(stop + 1) == current)
            tile = heading + (TILE_RIDERS + WALL_SHAPES);
        video_put(tile);
        x += STEP_X[heading];
    } while (--cells);
}

static void draw_stop(void)
{
    uint8_t place = stop % STOPS_A_ROW;
    Medal held = records.medals[(uint8_t)(stop / MEDALS_A_BYTE)];

    held >>= (uint8_t)(stop % MEDALS_A_BYTE * MEDAL_BITS);
    held &= MEDAL_MASK;
    if (stop & STOPS_A_ROW)
        place ^= STOPS_A_ROW - 1;
    text_at((uint8_t)(place * (STOP_WIDTH + LINK_LENGTH)),
            (uint8_t)((uint8_t)(stop / STOPS_A_ROW) * ROW_PITCH + TOP_ROW));
    pen_ink = stop < current ? INK_ORANGE : INK_GREY;
    if (stop == current) {
        pen_ink = INK_WHITE;
        medal = held;
    }
    text_number(stop + 1U, 2);
    ++pen_x;
    place = pen_x + MEDAL_GOLD;
    text_fill(TILE_PIP_FULL, pen_x + held);
    text_fill(TILE_PIP_EMPTY, place);
}

/* In Turbo the briefing has a better use for these rows. */
static void tell_of_medals(void)
{
    static const char NEXT[] = "BRONZE: CLEAR THE STAGE\n"
                               "SILVER: CLEAR IT FIRST TIME\n"
                               "GOLD: FIRST TIME, WITH A TRAP\n"
                               "YOU HOLD THIS STAGE'S GOLD";

    pen_ink = INK_GREY;
    if (rules.mode != MODE_TURBO)
        page_notice(NOTICE_ROW + 1, text_line(NEXT, medal));
    if (progress_new_medal) {
        phrase_begin(IN_YELLOW "YOU HAVE WON ");
        phrase_add(text_line("\nBRONZE\nSILVER\nGOLD", progress_new_medal));
        text_centred(RIDE_ROW + 2, phrase);
    }
}

/* The last third stage that has been reached, if a run is only beginning. Else 0. */
static uint8_t continue_number(void)
{
    uint8_t number = STAGE_COUNT;

    if (current || last_run.score)
        return 0;
    while (number > records.furthest_stage)
        number -= CONTINUE_EVERY;
    return number;
}

static const char *offer(uint8_t what)
{
    return what == RIDE || continue_number() ? "" : NULL;
}

uint8_t ENTRY(map_choose_stage)(uint8_t stage)
{
    static const MenuItem ITEMS[] = {
        {"RIDE", RIDE_ROW, RIDE}, {"CONTINUE", RIDE_ROW + 2, CONTINUE}, {NULL, 0, 0}};

    current = stage;
    if (!last_run.score)
        progress_new_medal = progress_has_crashed = 0;
    if (records.furthest_stage <= current)
        records.furthest_stage = current + 1;
    for (stop = 0;; ++stop) {
        draw_stop();
        if (stop == STAGE_COUNT - 1)
            break;
        draw_link();
    }
    menu_cursor = 0;
    menu_open(ITEMS, offer);
    if (continue_number()) {
        --pen_y; /* after CONTINUE */
        text_put(IN_GREY "STAGE ");
        text_put(text_digits(continue_number()));
    }
    tell_of_medals();
    controls_flush();
    return menu_run() == CONTINUE ? continue_number() : current + 1;
}
