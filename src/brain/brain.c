#include "brain/brain.h"

#include "ai/budget.h"
#include "ai/marks.h"
#include "ai/nerve.h"
#include "ai/rivals.h"
#include "ai/sweep.h"
#include "ai/territory.h"
#include "ai/ways.h"
#include "ai/worth.h"

#include <string.h>

/* The rest of a move, and the most by which a settle is underpriced. */
#define THINK_WORK WORK(8000)
#define WIPE_WORK WORK(12800)
#define SWEEP_WORK WORK(9600) /* beside its cells */

uint8_t brain_searches;
uint8_t brain_pick, brain_move;
uint8_t brain_worth[MOTORS];

static uint8_t side, worth;

/* Once the riders are walled apart, the whole sweep goes to the brain's own room. */
static void sweep(void)
{
    sweep_begin();
    if (!territory_apart[think_seat])
        sweep_add(rival_seat);
    sweep_run();
    if (!sweep_ties && (!(sweep_unfinished & LABEL_OWN) || !(sweep_unfinished & LABEL_RIVAL)))
        territory_apart[think_seat] = 1;
}

/* The cells that the move could lead to. A likely head-on is a draw, so it halves them. */
static uint8_t worth_of_side(void)
{
    way = glance.heading[side];
    way -= glance.heading[SIDE_AHEAD];
    ++way;
    way &= 3;
    worth = worth_space();
    if (worth && rival_distance[rival_seat] == 2 && nerve_fears_way(1))
        worth >>= 1;
    return worth;
}

static void check(void)
{
    uint16_t most;

    nerve_watch();
    if (marks_stamp && think_afford(WIPE_WORK))
        marks_wipe();
    if (marks_stamp || !think_afford(SWEEP_WORK))
        return;
    sweep();
    side = brain_pick;
    most = (uint16_t)(worth_of_side() + BRAIN_HEAD_START);
    for (side = 0; side != MOTORS; ++side) {
        worth = worth_of_side();
        brain_worth[side] = worth;
        if (worth > most) {
            most = worth;
            brain_move = side;
        }
    }
    sweep_end();
}

void brain_think(uint8_t seat)
{
    Heading heading;

    think_seat = seat;
    budget_for_tick();
    rivals_find();
    eyes_look();
    settle_run();
    think_spend(settle_work + THINK_WORK);
    brain_move = brain_pick = settle_pick();
    memset(brain_worth, 0, MOTORS);
    if (brain_searches && settle_strength(brain_pick))
        check();
    heading = glance.heading[brain_move];
    rider_intent[think_seat] = heading;
}
