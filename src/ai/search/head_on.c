#include "ai/search/head_on.h"

#include "ai/search/probe.h"
#include "ai/search/rivals.h"

enum { NO_COLLISION = 0xff };

uint8_t head_on_rival_flinches[MAX_RIDERS];

/* The rival's heading at the last tick, if holding it risked a head-on; else NO_COLLISION. */
static Heading collision_heading[MAX_RIDERS];

void ENTRY(head_on_forget)(void)
{
    head_on_rival_flinches[think_seat] = 0;
    collision_heading[think_seat] = NO_COLLISION;
}

void ENTRY(head_on_watch)(void)
{
    const Heading rival_heading = rider_heading[rival_seat];
    Heading next_collision = NO_COLLISION;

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
