#include "features/brains/panel/live.h"

#include "features/brains/panel/board.h"
#include "features/brains/panel/lamps.h"
#include "features/brains/panel/looks.h"
#include "features/brains/panel/panel.h"
#include "features/brains/panel/pictures.h"
#include "features/brains/panel/readings.h"
#include "game/round.h"
#include "play/seats.h"
#include "records/settings.h"
#include "ui/text.h"

#include <string.h>

/*
 * The lamps that BRAIN_PANEL_WORK pays for in a tick: while the brain settles, once it has, and
 * once the move is known. Each stage also gets what the one before left, and the last a few more if
 * the search has left work for them. The depth costs one more.
 */
enum { SETTLING_LAMPS = 8, SETTLED_LAMPS = 18, DECIDED_LAMPS = 17, SPARE_LAMPS = 16 };
#define LAMP_WORK WORK(256)

static uint8_t kind;

static void show_depth(void)
{
    if (!brain_searches)
        return;
    pen_x = DEPTH_COLUMN;
    pen_y = DEPTH_ROW;
    pen_ink = INK_WHITE;
    video_put((Tile)('0' + readings[READING_DEPTH]));
}

static void show_every_lamp(void)
{
    show_depth();
    lamps_allowance = EVERY_LAMP;
    lamps_show_neurons(brain.neurons);
    lamps_show_others(brain.neurons);
}

void live_show_all(void)
{
    board_face();
    readings_take(settle_pick());
    show_every_lamp();
}

void ENTRY(panel_begin_round)(void)
{
    brain_begin_round(DUEL_RIVAL);
}

void ENTRY(panel_draw)(void)
{
    kind = ai_level[DUEL_RIVAL] - LEVEL_FLAT;
    brain_searches = kind >= BRAIN_KINDS;
    kind &= BRAIN_KINDS - 1;
    memcpy(&brain, BRAINS + kind, sizeof brain);
    memset(neuron_activity, 0, MAX_NEURONS);
    readings_clear();
    board_lay(kind);
    show_every_lamp();
}

void live_change_drawing(void)
{
    settings[SETTING_DRAWING] ^= 1;
    pen_ink = INK_WHITE;
    for (pen_y = BRAIN_ROW; pen_y != CHARTS_ROW; ++pen_y) {
        pen_x = DUEL_COLUMNS;
        text_fill(TILE_FLOOR, PORT_COLUMNS);
    }
    board_lay(kind);
    live_show_all();
}

static void show_neurons(void)
{
    lamps_show_neurons(brain.neurons);
    video_show();
}

/* Several sweeps fit in a frame, and only one picture of them could be seen. */
static void watch_settle(void)
{
    uint8_t shown_in = clock_frames() - 1;

    lamps_allowance = SETTLING_LAMPS;
    settle_restart();
    while (settle_step()) {
        if (shown_in != clock_frames()) {
            show_neurons();
            shown_in = clock_frames();
        }
    }
    lamps_allowance += SETTLED_LAMPS;
    show_neurons();
}

static void show_decision(void)
{
    const uint8_t neurons_are_behind = !lamps_allowance;

    if (brain_move != brain_pick)
        readings[READING_MARK] = FULL_MARK;
    else if (readings[READING_MARK])
        --readings[READING_MARK];
    readings_take(brain_pick);
    show_depth();
    lamps_allowance += DECIDED_LAMPS;
    if (think_budget >= SPARE_LAMPS * LAMP_WORK)
        lamps_allowance += SPARE_LAMPS;
    lamps_show_others(brain.neurons);
    if (neurons_are_behind)
        lamps_show_neurons(brain.neurons);
    video_show();
}

/* A round's first move is made in the dark, with time for every lamp. */
void ENTRY(panel_think)(void)
{
    brain_look(DUEL_RIVAL);
    if (round_ticks) {
        board_face();
        watch_settle();
        brain_decide();
        show_decision();
    } else {
        settle_run();
        brain_decide();
        live_show_all();
    }
}
