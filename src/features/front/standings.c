#include "features/front/standings.h"

#include "records/saving.h"
#include "records/settings.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"

#include <string.h>

enum { RUNS_ROW = 5, LEVELS_ROW = 12, HINT_ROW = 21, INITIALS_COLUMN = 4 };
enum { REPEAT_AFTER = 20, REPEAT_EVERY = 5 }; /* frames */

static Run run;
static uint8_t place;

/* Draws `run` in its place, with one of its initials lit, or none for INITIALS. */
static void draw_run(uint8_t lit)
{
    uint8_t letter;

    text_at(1, RUNS_ROW + place);
    pen_ink = INK_SKY;
    text_number(place + 1U, 1);
    pen_x = PAGE_LEFT + INITIALS_COLUMN;
    if (!run.score) {
        text_put(IN_GREY "...");
        return;
    }
    for (letter = 0; letter != INITIALS; ++letter) {
        pen_ink = letter == lit ? INK_YELLOW : INK_SKY;
        video_put(TILE_OF_CHARACTER(run.initials[letter]));
    }
    pen_ink = INK_WHITE;
    text_number(run.stages, 14);
    text_number(run.score, 8);
}

static void draw_page(void)
{
    Level level;
    uint8_t result;
    uint8_t tally = 0;

    page_begin("RECORDS");
    text_centred(RUNS_ROW - 1, IN_ORANGE "GAUNTLET      " IN_GREY "STAGES   SCORE");
    for (place = 0; place != BEST_RUNS; ++place) {
        memcpy(&run, &records.best[place], sizeof run);
        draw_run(INITIALS);
    }
    text_centred(LEVELS_ROW - 1, IN_CYAN "ROUNDS VS " IN_GREY "   WON  LOST DRAWN");
    for (level = 0; level != RIVALS; ++level) {
        text_at(11, LEVELS_ROW + level);
        pen_ink = INK_WHITE;
        for (result = ROUND_RESULTS; result; --result) {
            text_number(records.rounds[tally], 6);
            ++tally;
        }
        pen_x = PAGE_LEFT + 1;
        pen_ink = INK_SKY;
        text_put(text_line(LEVEL_NAMES, level));
    }
}

void standings_show(void)
{
    draw_page();
    saving_report();
    page_await("BACK");
}

/* A press, or a repeat of an up or down that is being held. */
static Buttons await_repeating_press(void)
{
    static uint8_t frames;
    Buttons pressed;

    video_show();
    for (;;) {
        pressed = controls_poll();
        if (pressed) {
            frames = REPEAT_AFTER;
            return pressed;
        }
        --frames;
        if (!frames) {
            frames = REPEAT_EVERY;
            pressed = controls_held[pad_number] & (BUTTON_UP | BUTTON_DOWN);
            if (pressed)
                return pressed;
        }
    }
}

static void enter_initials(void)
{
    uint8_t letter = 0;
    Buttons pressed;
    uint8_t initial;

    text_centred(HINT_ROW, IN_YELLOW "UP AND DOWN, THEN FIRE");
    controls_flush();
    while (letter != INITIALS) {
        draw_run(letter);
        pressed = await_repeating_press();
        audio_effect(EFFECT_MOVE);
        initial = (uint8_t)run.initials[letter];
        if (pressed & BUTTON_UP)
            initial = initial == 'Z' ? 'A' : initial + 1;
        else if (pressed & BUTTON_DOWN)
            initial = initial == 'A' ? 'Z' : initial - 1;
        run.initials[letter] = (char)initial;
        if (letter == INITIALS - 1)
            pressed &= (Buttons)~BUTTON_RIGHT;
        if (pressed & (ANY_BUTTON | BUTTON_RIGHT))
            ++letter;
        else if ((pressed & BUTTON_LEFT) && letter)
            --letter;
    }
    draw_run(INITIALS);
    text_at(0, HINT_ROW);
    text_fill(TILE_FLOOR, PAGE_LEFT + PAGE_COLUMNS);
}

void ENTRY(standings_enter)(void)
{
    uint8_t rank = BEST_RUNS;
    Run *entry = records.best + BEST_RUNS;

    while (rank && last_run.score > entry[-1].score) {
        --rank;
        --entry;
    }
    if (rank != BEST_RUNS) {
        memmove(entry + 1, entry, (uint8_t)(BEST_RUNS - 1 - rank) * sizeof(Run));
        memset(last_run.initials, 'A', INITIALS);
        memcpy(entry, &last_run, sizeof last_run);
    }
    draw_page();
    if (rank != BEST_RUNS) {
        place = rank;
        memcpy(&run, entry, sizeof run);
        enter_initials();
        memcpy(entry, &run, sizeof run);
    }
    saving_save();
    page_await("BACK");
}
