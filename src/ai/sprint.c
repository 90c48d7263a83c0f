#include "ai/sprint.h"

#include "ai/ai.h"
#include "ai/search/marks.h"
#include "ai/search/moves.h"
#include "ai/search/voronoi.h"

#define WHOLE_FLOOR_WORK WORK(500000)
#define BEHIND 0x8000U

static uint8_t seat;
static uint16_t lead; /* of the thinker over the best so far, in cells */

static void add_territory(void)
{
    CellIndex cell = GRID_SIZE;
    uint8_t label;

    voronoi_begin();
    for (seat = 0; seat != MAX_RIDERS; ++seat)
        if (rider_alive[seat] && seat != think_seat)
            voronoi_add(seat);
    think_budget = WHOLE_FLOOR_WORK;
    voronoi_run();
    while (--cell) {
        label = grid_marks[cell];
        if (label && !(label & LABEL_RIVAL))
            ++lead;
    }
    voronoi_end();
}

static Outcome find_leader(void)
{
    Outcome leader = ROUND_DRAWN;
    uint16_t most = 0;

    marks_wipe();
    for (think_seat = 0; think_seat != MAX_RIDERS; ++think_seat) {
        if (!rider_alive[think_seat])
            continue;
        lead = -most;
        if (moves_find_open())
            add_territory();
        if (lead & BEHIND)
            continue;
        most += lead;
        if (lead)
            leader = rider_side[think_seat];
        else if (leader != rider_side[think_seat])
            leader = ROUND_DRAWN;
    }
    return leader;
}

static uint8_t people_are_out(void)
{
    uint8_t has_people = 0;

    for (seat = rules.riders; seat;) {
        --seat;
        if (ai_level[seat] != LEVEL_PERSON)
            continue;
        if (rider_alive[seat])
            return 0;
        has_people = 1;
    }
    return has_people;
}

Outcome ENTRY(sprint_follow)(void)
{
    if (round_sprint) {
        --round_sprint;
        if (!round_sprint)
            return find_leader();
    } else if (people_are_out()) {
        round_sprint = SPRINT_TICKS;
    }
    return ROUND_RUNNING;
}
