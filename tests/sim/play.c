/*
 * play [NAME=NUMBER]...: plays the match that settings.h describes. For the start of each round and
 * for every tick it prints, in decimal: match_rounds, round_ticks, grid_hash, round_hash(), and a
 * hash of all else that the game shows of its riders.
 */
#include "ai/ai.h"
#include "game/grid.h"
#include "game/match.h"
#include "game/recording.h"
#include "game/wrecks.h"
#include "person.h"
#include "settings.h"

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

static void print_state(void)
{
    uint8_t seat;

    hash = round_outcome;
    mix(round_crashes);
    mix(grid_changes);
    for (seat = 0; seat != rules.riders; ++seat)
        mix_rider(seat);
    (void)printf("%u %u %u %u %u\n", match_rounds, round_ticks, grid_hash, round_hash(), hash);
}

static void play_round(void)
{
    match_begin_round();
    ai_begin_round();
    print_state();
    while (round_outcome == ROUND_RUNNING && round_ticks != settings_ticks) {
        ai_think();
        person_steer();
        recording_keep();
        if (round_ticks < RECORDING_TICKS)
            recording_recall();
        round_tick();
        print_state();
    }
    match_score_round();
}

int main(int argc, char **argv)
{
    settings_read(argc, argv);
    person_seed(settings_seed);
    match_begin(settings_seed);
    while (match_winner == ROUND_RUNNING && match_rounds != settings_rounds)
        play_round();
    return 0;
}
