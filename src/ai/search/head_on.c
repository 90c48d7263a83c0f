#include "ai/search/head_on.h"

#include "ai/search/moves.h"
#include "ai/search/rivals.h"
#include "ai/search/voronoi.h"

enum { NO_COLLISION = 0xff, LABEL_RIVAL_AHEAD = LABEL_RIVAL_LEFT << MOVE_AHEAD };

uint8_t head_on_rival_flinches[MAX_RIDERS];

/* The rival's heading at the last tick, if holding it risked a head-on; else NO_COLLISION. */
static Heading collision_heading[MAX_RIDERS];
static Heading rival_heading;

void ENTRY(head_on_forget)(void)
{
    head_on_rival_flinches[think_seat] = 0;
    collision_heading[think_seat] = NO_COLLISION;
}

void ENTRY(head_on_watch)(void)
{
    Heading next_collision = NO_COLLISION;

    rival_heading = rider_heading[rival_seat];
    if (collision_heading[think_seat] != NO_COLLISION &&
        collision_heading[think_seat] != rival_heading)
        head_on_rival_flinches[think_seat] = 1;
    if (rival_distance[rival_seat] == 2 && rival_toward[rival_heading] < RIVAL_ABREAST) {
        probe_rider(rival_seat);
        if (probe_step(rival_heading) != MARK_SOLID)
            next_collision = rival_heading;
    }
    collision_heading[think_seat] = next_collision;
}

/* Whether the move enters the cell where the rival would end the tick by boosting straight on. */
static uint8_t is_in_boost_reach(void)
{
    if (rules.mode != MODE_TURBO || rival_distance[rival_seat] != HEAD_ON_REACH)
        return 0;
    grid_step(move_heading);
    grid_step(REVERSE_OF(rival_heading));
    grid_step(REVERSE_OF(rival_heading));
    return !rivals_distance_to(rival_seat);
}

/*
 * Among three or four riders a head-on is a loss. In a duel it is a draw, and the network weighs
 * the risk; but Champion keeps out of the path of a rival that has never swerved.
 */
uint8_t ENTRY(head_on_risk)(uint8_t network_chooses)
{
    const uint8_t mark = move_select(move);

    if (is_in_boost_reach())
        return 1;
    if (!network_chooses || rival_count != 1)
        return mark & (LABEL_RIVAL | LABEL_MATE);
    if (head_on_rival_flinches[think_seat])
        return 0;
    return mark & LABEL_RIVAL_AHEAD;
}
