#include "features/brains/network/brain.h"

#include "ai/budget.h"
#include "ai/levels/territory.h"
#include "ai/levels/worth.h"
#include "ai/search/nerve.h"
#include "ai/search/rivals.h"
#include "ai/search/sweep.h"
#include "ai/search/ways.h"

#include <string.h>

/* On the duel's floor. */
#define MOVE_WORK WORK(22000) /* all but the neurons and the search */
#define CHECK_WORK WORK(7200) /* beside the sweep's cells */
#define RIVAL_WORK WORK(1600) /* to add it to the sweep, and to fear it */

/* A sweep this short would never meet a rival that is further off. */
enum { NEARBY = 8 };

uint8_t brain_searches;
uint8_t brain_pick, brain_move;
uint8_t brain_worth[MOTORS];

static uint8_t side, worth;

/* Once the riders are walled apart, the whole sweep goes to the brain's own room. */
static void sweep(void)
{
    sweep_begin();
    if (territory_apart[think_seat] || rival_distance[rival_seat] > NEARBY) {
        sweep_run();
        return;
    }
    think_spend(RIVAL_WORK);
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
    nerve_watch();
    if (!think_afford(CHECK_WORK))
        return;
    sweep();
    for (side = 0; side != MOTORS; ++side) {
        worth = worth_of_side();
        brain_worth[side] = worth;
    }
    sweep_end();
}

uint8_t brain_verdict(uint8_t pick)
{
    uint8_t best = pick;
    uint16_t most = (uint16_t)(brain_worth[best] + BRAIN_HEAD_START);

    for (side = 0; side != MOTORS; ++side) {
        if (brain_worth[side] > most) {
            most = brain_worth[side];
            best = side;
        }
    }
    return best;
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
    memset(brain_worth, 0, MOTORS);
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
