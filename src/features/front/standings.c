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

enum { RUNS_ROW = 4, LEVELS_ROW = 11, HINT_ROW = 21, INITIALS_COLUMN = 4 };

static uint8_t place;

static Run *run_at_place(void)
{
    return records.best + place;
}

static void draw_run(void)
{
    static Run run;
    uint8_t letter;

    run = *run_at_place();
    text_at(1, RUNS_ROW + place);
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

static void draw_page(void)
{
    Level level;
    uint8_t result;
    const uint16_t *tally;

    page_begin("RECORDS");
    text_centred(RUNS_ROW - 1, IN_ORANGE "GAUNTLET      " IN_GREY "STAGES   SCORE");
    for (place = 0; place != BEST_RUNS; ++place)
        draw_run();
    text_centred(LEVELS_ROW - 1, IN_CYAN "ROUNDS VS " IN_GREY "   WON  LOST DRAWN");
    for (level = 0; level != RIVALS; ++level) {
        text_at(11, LEVELS_ROW + level);
        pen_ink = INK_WHITE;
        tally = level_rounds(level);
        for (result = ROUND_RESULTS; result; --result) {
            text_number(*tally, 6);
            ++tally;
        }
        pen_x = PAGE_LEFT + 1;
        pen_ink = INK_SKY;
        text_put(text_line(LEVEL_NAMES, level));
    }
}

void ENTRY(standings_show)(void)
{
    draw_page();
    saving_report();
    page_await("BACK");
}

static void enter_initials(void)
{
    text_centred(HINT_ROW, IN_YELLOW "UP AND DOWN, THEN FIRE");
    controls_flush();
    do {
        text_at(INITIALS_COLUMN, RUNS_ROW + place);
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
    draw_page();
    place = rank;
    if (place != BEST_RUNS)
        enter_initials();
    saving_save();
    page_await("BACK");
}
