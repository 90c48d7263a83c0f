#include "features/brains/network/brain.h"

#include "ai/budget.h"
#include "ai/levels/territory.h"
#include "ai/search/head_on.h"
#include "ai/search/marks.h"
#include "ai/search/moves.h"
#include "ai/search/rivals.h"
#include "ai/search/voronoi.h"

#include <string.h>

/* On the duel's floor. */
#define MOVE_WORK WORK(22000) /* all but the neurons and the search */
#define CHECK_WORK WORK(7200) /* beside the sweep's cells */
#define RIVAL_WORK WORK(1600) /* to add it to the sweep, and to fear it */

/* A sweep this short would never meet a rival that is further off. */
enum { NEARBY = 8 };

uint8_t brain_searches;
uint8_t brain_pick, brain_move;
uint8_t brain_values[MOTORS];

static uint8_t direction, score;

/* Once the riders are walled apart, the whole sweep goes to the brain's own room. */
static void divide_floor(void)
{
    voronoi_begin();
    if (territory_apart[think_seat] || rival_distance[rival_seat] > NEARBY) {
        voronoi_run();
        return;
    }
    think_spend(RIVAL_WORK);
    voronoi_add(rival_seat);
    voronoi_run();
    if (!voronoi_ties && (!(voronoi_unfinished & LABEL_OWN) || !(voronoi_unfinished & LABEL_RIVAL)))
        territory_apart[think_seat] = 1;
}

/* The cells that the move could lead to. A likely head-on is a draw, so it halves them. */
static uint8_t value_of_direction(void)
{
    move = glance.heading[direction];
    move -= glance.heading[DIR_AHEAD];
    ++move;
    move &= 3;
    score = move_space();
    if (score && rival_distance[rival_seat] == 2 && head_on_risk(1))
        score >>= 1;
    return score;
}

static void check(void)
{
    head_on_watch();
    if (!think_afford(CHECK_WORK))
        return;
    divide_floor();
    for (direction = 0; direction != MOTORS; ++direction) {
        score = value_of_direction();
        brain_values[direction] = score;
    }
    voronoi_end();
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
    territory_apart[think_seat] = 0;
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
