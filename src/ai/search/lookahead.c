#include "ai/search/lookahead.h"

#include "ai/search/head_on.h"
#include "ai/search/marks.h"
#include "ai/search/probe.h"
#include "ai/search/rivals.h"

/* Budgets are compared in pages of Work, which are 4,096 cycles each. */
enum { LEAST_FOR_TERRITORY = 10, LEAST_CAP = 10, STAMPS_TO_WIPE = 200 };

/* So many cells of the cap for each page, which then pays for the leaves of the first depth. */
enum { CAP_AT_FORK = 28, CAP_FOR_ROOMS = 4, CAP_FOR_TERRITORY = 3 };

void ENTRY(lookahead_check)(Heading pick)
{
    const Heading heading = pick;
    uint8_t pages;
    uint8_t step = CAP_AT_FORK;
    uint8_t most = TREE_ROOM_CAP;

    /* Which side of a fork has the room is the one question that floods answer in time. */
    tree_counts_rooms = 1;
    probe_rider(think_seat);
    if (probe_rank() != RANK_CUT) {
        step = CAP_FOR_ROOMS;
        pages = STAMPS_TO_WIPE;
        if (think_budget >= LEAST_FOR_TERRITORY * 256U) {
            tree_counts_rooms = pages = 0;
            step = CAP_FOR_TERRITORY;
            most = TREE_TERRITORY_CAP;
        }
        if (marks_stamp > pages && think_afford(MARKS_WIPE_WORK))
            marks_wipe();
    }
    tree_first_horizon = TREE_HALF_ROUND;
    if (rival_distance[rival_seat] <= 2) {
        tree_first_horizon = TREE_WHOLE_ROUND;
        step >>= 1;
    }
    tree_cap = LEAST_CAP;
    for (pages = (uint8_t)(think_budget >> 8); pages > 1; --pages) {
        tree_cap += step;
        if (tree_cap > most)
            tree_cap = most;
    }
    tree_head_on = head_on_rival_flinches[think_seat] ? TREE_WIN : TREE_LEVEL;
    tree_search(heading);
}
