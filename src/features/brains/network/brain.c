#include "features/brains/network/brain.h"

#include "ai/budget.h"
#include "ai/search/head_on.h"
#include "ai/search/lookahead.h"
#include "ai/search/marks.h"
#include "ai/search/rivals.h"

#include <string.h>

#define MOVE_WORK WORK(22000) /* on the duel's floor: all but the neurons and the search */

uint8_t brain_searches;
uint8_t brain_pick, brain_move;
uint8_t brain_values[MOTORS];
uint8_t brain_rounds;

static uint8_t direction;

static void check(void)
{
    uint8_t value;

    head_on_watch();
    if (!think_afford(LOOKAHEAD_WORK))
        return;
    tree_head_start = BRAIN_HEAD_START;
    lookahead_check(glance.heading[brain_pick]);
    brain_rounds = tree_rounds;
    for (direction = 0; direction != MOTORS; ++direction) {
        value = tree_values[glance.heading[direction]];
        brain_values[direction] = value;
    }
}

uint8_t brain_verdict(uint8_t pick)
{
    uint8_t best = pick;
    uint16_t most = (uint16_t)(brain_values[best] + BRAIN_HEAD_START);

    for (direction = 0; direction != MOTORS; ++direction) {
        if (brain_values[direction] > most) {
            most = brain_values[direction];
            best = direction;
        }
    }
    return best;
}

void brain_begin_round(uint8_t seat)
{
    think_seat = seat;
    head_on_forget();
    marks_wipe();
}

void brain_look(uint8_t seat)
{
    think_seat = seat;
    budget_for_tick();
    rivals_find();
    eyes_look();
}

void brain_decide(void)
{
    Heading heading;

    think_spend(neurons_work + (MOVE_WORK + BRAIN_PANEL_WORK));
    brain_pick = settle_pick();
    memset(brain_values, 0, MOTORS);
    brain_rounds = 0;
    if (brain_searches && settle_strength(brain_pick))
        check();
    brain_move = brain_verdict(brain_pick);
    heading = glance.heading[brain_move];
    rider_intent[think_seat] = heading;
}

void brain_think(uint8_t seat)
{
    brain_look(seat);
    settle_run();
    brain_decide();
}
