/*
 * Plays seeded rounds between Champions in every arena. Where one is called, the riders ride on to
 * see whether the call holds. Fails if 1% of the calls do not.
 */
#include "ai/ai.h"
#include "features/rooms/rooms.h"
#include "game/catalogue.h"
#include "game/match.h"
#include "host.h"
#include "play/plain.h"

#include <stdio.h>

enum { ROUNDS = 10000 };

static unsigned calls, reversals, ticks, ticks_saved;

void host_frame(void)
{
}

static void choose_rules(unsigned round)
{
    static const uint8_t RIDERS[] = {2, 2, 3, 4, 4};
    const unsigned field = round % sizeof RIDERS;

    round /= sizeof RIDERS;
    rules = (Rules){.riders = RIDERS[field], .teams = field == sizeof RIDERS - 1, .call = 1};
    rules.speed = round % SPEED_CHIP;
    round /= SPEED_CHIP;
    rules.wide = round % 2;
    rules.layout = (uint8_t)(round / 2 % catalogue_count());
    for (uint8_t seat = 0; seat != MAX_RIDERS; ++seat)
        ai_level[seat] = LEVEL_CHAMPION;
}

static void play_round(void)
{
    Outcome call = ROUND_RUNNING;

    match_begin_round();
    ai_begin_round();
    (void)rooms_follow(ROUND_BEGINS);
    while (round_outcome == ROUND_RUNNING) {
        if (call == ROUND_RUNNING && round_ticks)
            call = rooms_follow(ROUND_GOES_ON);
        ai_think();
        round_tick();
        ++ticks;
        ticks_saved += call != ROUND_RUNNING;
    }
    calls += call != ROUND_RUNNING;
    reversals += call != ROUND_RUNNING && call != round_outcome;
}

int main(void)
{
    plain_occasion();
    video_begin(SCENE_ARENA);
    for (unsigned round = 0; round != ROUNDS; ++round) {
        choose_rules(round);
        match_begin((uint16_t)(round * 40503U));
        play_round();
    }
    printf("calls_rounds %d rounds\n", ROUNDS);
    printf("calls_made %u rounds\n", calls);
    printf("calls_reversed %u rounds\n", reversals);
    printf("calls_ticks_saved %.0f percent\n", 100.0 * ticks_saved / ticks);
    return reversals * 100 >= calls;
}
