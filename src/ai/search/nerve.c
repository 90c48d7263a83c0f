#include "ai/search/nerve.h"

#include "ai/search/rivals.h"
#include "ai/search/sweep.h"
#include "ai/search/ways.h"

enum { NO_DARE = 0xff, LABEL_RIVAL_AHEAD = LABEL_RIVAL_LEFT << WAY_AHEAD };

uint8_t nerve_rival_flinches[MAX_RIDERS];

/* The heading that would have taken the rival into such a cell at the last tick, or NO_DARE. */
static Heading dare[MAX_RIDERS];
static Heading course;

void nerve_forget(void)
{
    nerve_rival_flinches[think_seat] = 0;
    dare[think_seat] = NO_DARE;
}

void nerve_watch(void)
{
    Heading next_dare = NO_DARE;

    course = rider_heading[rival_seat];
    if (dare[think_seat] != NO_DARE && dare[think_seat] != course)
        nerve_rival_flinches[think_seat] = 1;
    if (rival_distance[rival_seat] == 2 && rival_toward[course] < RIVAL_LEVEL) {
        probe_rider(rival_seat);
        if (probe_step(course) != MARK_SOLID)
            next_dare = course;
    }
    dare[think_seat] = next_dare;
}

/* Where the rival would end the tick if it boosted straight on. */
static uint8_t is_in_boost_reach(void)
{
    if (rules.mode != MODE_TURBO || rival_distance[rival_seat] != NERVE_RANGE)
        return 0;
    grid_step(way_heading);
    grid_step(REVERSE_OF(course));
    grid_step(REVERSE_OF(course));
    return !rivals_distance_to(rival_seat);
}

/*
 * Among three or four, a head-on is a loss. In a duel it is a draw, and the network weighs the
 * risk, but Champion never rides into the path of a rival that has yet to flinch.
 */
uint8_t nerve_fears_way(uint8_t judging)
{
    const uint8_t mark = way_take(way);

    if (is_in_boost_reach())
        return 1;
    if (!judging || rival_count != 1)
        return mark & (LABEL_RIVAL | LABEL_MATE);
    if (nerve_rival_flinches[think_seat])
        return 0;
    return mark & LABEL_RIVAL_AHEAD;
}
