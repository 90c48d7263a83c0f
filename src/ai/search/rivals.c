#include "ai/search/rivals.h"

#include "game/grid.h"

uint8_t rival_distance[MAX_RIDERS];
uint8_t rival_count;
DEFINE_HOT(uint8_t, rival_seat);
uint8_t rival_toward[HEADINGS];

static uint8_t east, south; /* of the cursor, modulo 256 */

uint8_t rivals_distance_to(uint8_t seat)
{
    const uint8_t rider = seat;
    uint8_t distance = 0;

    east = rider_x[rider];
    east -= grid_x;
    south = rider_y[rider];
    south -= grid_y;
    if (east & 0x80)
        distance -= east;
    else
        distance += east;
    if (south & 0x80)
        distance -= south;
    else
        distance += south;
    return distance;
}

void ENTRY(rivals_find)(void)
{
    uint8_t nearest = RIVAL_NOWHERE;
    uint8_t distance;
    uint8_t seat;

    grid_x = rider_x[think_seat];
    grid_y = rider_y[think_seat];
    rival_count = 0;
    rival_seat = 0;
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        rival_distance[seat] = RIVAL_NOWHERE;
        if (!rider_alive[seat])
            continue;
        distance = rivals_distance_to(seat);
        if (!distance)
            continue;
        rival_distance[seat] = distance;
        ++rival_count;
        if (distance < nearest && rider_side[seat] != rider_side[think_seat]) {
            nearest = distance;
            rival_seat = seat;
        }
    }
    (void)rivals_distance_to(rival_seat);
    rival_toward[EAST] = east ^ RIVAL_ABREAST;
    rival_toward[SOUTH] = south ^ RIVAL_ABREAST;
    rival_toward[WEST] = (uint8_t)-rival_toward[EAST];
    rival_toward[NORTH] = (uint8_t)-rival_toward[SOUTH];
}
