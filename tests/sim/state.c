#include "state.h"

#include "game/grid.h"
#include "game/match.h"
#include "game/wrecks.h"

#include <stdio.h>

static uint16_t hash;

static void mix(uint16_t value)
{
    hash = (uint16_t)(hash * 33U + value);
}

static void mix_rider(uint8_t seat)
{
    mix(rider_x[seat]);
    mix(rider_y[seat]);
    mix(rider_heading[seat]);
    mix(rider_head[seat]);
    mix(rider_length[seat]);
    mix(rider_power[seat]);
    mix(wreck_age[seat]);
    mix(match_wins[seat]);
    if (!rider_alive[seat]) {
        mix(rider_hit[seat]);
        mix(rider_target_x[seat]);
        mix(rider_target_y[seat]);
    }
}

void state_print(void)
{
    uint8_t seat;

    hash = round_outcome;
    mix(round_crashes);
    mix(grid_changes);
    for (seat = 0; seat != rules.riders; ++seat)
        mix_rider(seat);
    (void)printf("%u %u %u %u %u\n", match_rounds, round_ticks, grid_hash, round_hash(), hash);
}
