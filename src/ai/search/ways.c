#include "ai/search/ways.h"

#include <string.h>

Grade way_grade[WAYS];
Rank way_rank[WAYS];
uint8_t way;
Heading way_heading;

static uint8_t count;

uint8_t way_take(uint8_t which)
{
    way = which;
    way_heading = rider_heading[think_seat];
    way_heading += way;
    --way_heading;
    way_heading &= 3;
    probe_rider(think_seat);
    return probe_step(way_heading);
}

uint8_t ways_look(void)
{
    Rank rank;

    count = 0;
    for (way = 0; way != WAYS; ++way) {
        way_grade[way] = GRADE_SOLID;
        if (way_take(way) != MARK_SOLID) {
            way_grade[way] = GRADE_SAFE;
            rank = probe_rank();
            way_rank[way] = rank;
            ++count;
        }
    }
    return count;
}

uint8_t ways_narrow(void)
{
    Grade best = GRADE_SAFE;
    Grade gap;

    while (!memchr(way_grade, best, WAYS))
        --best;
    count = 0;
    for (way = 0; way != WAYS; ++way) {
        gap = way_grade[way];
        gap -= best;
        if (gap)
            way_grade[way] = GRADE_SOLID;
        else
            ++count;
    }
    return count;
}

void ways_choose(uint16_t (*worth)(void))
{
    uint16_t most = 0;
    uint16_t value;
    uint8_t best = WAY_AHEAD;

    for (way = 0; way != WAYS; ++way) {
        if (!way_grade[way])
            continue;
        (void)way_take(way);
        value = worth();
        if (value > most) {
            most = value;
            best = way;
        }
    }
    (void)way_take(best);
}
