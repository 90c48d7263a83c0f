#include "features/front/standings.h"

#include "features/front/initials.h"
#include "play/seats.h"
#include "records/level_numbers.h"
#include "records/saving.h"
#include "records/settings.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"

#include <string.h>

enum { FIRST_ROW = 3, PITCH = 2, HINT_ROW = 21, INITIALS_COLUMN = 4 };

static uint8_t place;

static Run *run_at_place(void)
{
    return records.best + place;
}

static void go_to_run(uint8_t column)
{
    text_at(column, (uint8_t)(FIRST_ROW + PITCH + place * PITCH));
}

static void draw_run(void)
{
    static Run run;
    uint8_t letter;

    run = *run_at_place();
    go_to_run(1);
    pen_ink = INK_SKY;
    video_put((Tile)('1' + place));
    pen_x = PAGE_LEFT + INITIALS_COLUMN;
    if (!run.score) {
        text_put(IN_GREY "...");
        return;
    }
    for (letter = 0; letter != INITIALS; ++letter)
        video_put(TILE_OF_CHARACTER(run.initials[letter]));
    pen_ink = INK_WHITE;
    text_number(run.stages, 14);
    text_number(run.score, 8);
}

/* The first place is always there, and the others once they have been taken. */
static void draw_runs(void)
{
    page_begin("RECORDS");
    text_centred(FIRST_ROW, IN_ORANGE "GAUNTLET      " IN_GREY "STAGES   SCORE");
    place = 0;
    do {
        draw_run();
        ++place;
    } while (place != BEST_RUNS && run_at_place()->score);
}

static void draw_levels_heading(uint8_t row)
{
    text_centred(row, IN_CYAN "ROUNDS VS " IN_GREY "   WON  LOST DRAWN");
    --pen_y;
}

/* Draws a row under the pen's, on a new page if this one is full. */
static void draw_level(void)
{
    const uint16_t *tally = level_rounds(place);
    uint8_t result;

    if (!(tally[0] || tally[1] || tally[2]) && place != LEVEL_HUNTER)
        return;
    if (pen_y == HINT_ROW - PITCH) {
        saving_report();
        page_await("MORE");
        page_begin("RECORDS");
        draw_levels_heading(FIRST_ROW);
    }
    text_at(11, pen_y + PITCH);
    pen_ink = INK_WHITE;
    for (result = ROUND_RESULTS; result; --result) {
        text_number(*tally, 6);
        ++tally;
    }
    pen_x = PAGE_LEFT + 1;
    pen_ink = INK_SKY;
    text_put(text_line(LEVEL_NAMES, place));
}

/* It lists the rivals that have been met, and Hunter, whom a new player meets first. */
void ENTRY(standings_show)(void)
{
    draw_runs();
    draw_levels_heading(pen_y + PITCH);
    for (place = 0; place != RIVALS; ++place)
        draw_level();
    saving_report();
    page_await("BACK");
}

static void enter_initials(void)
{
    text_centred(HINT_ROW, IN_YELLOW "UP AND DOWN, THEN FIRE");
    controls_flush();
    do {
        go_to_run(INITIALS_COLUMN);
        pen_ink = INK_ORANGE;
    } while (!initials_enter(NO_PAD));
    memcpy(run_at_place()->initials, seats_initials, INITIALS);
    page_notice(HINT_ROW, "");
}

void ENTRY(standings_enter)(void)
{
    uint8_t rank = BEST_RUNS;
    Run *worse;

    initials_begin(leading_pad);
    memcpy(last_run.initials, seats_initials, INITIALS);
    for (place = BEST_RUNS - 1; rank && last_run.score > run_at_place()->score; --place) {
        worse = run_at_place();
        if (rank != BEST_RUNS)
            worse[1] = *worse;
        *worse = last_run;
        --rank;
    }
    draw_runs();
    place = rank;
    if (place != BEST_RUNS)
        enter_initials();
    saving_save();
    standings_show();
}
