/*
 * arcade LEVEL ROUNDS [PICKUPS]: a level that uses Arcade's pick-ups against the same level that
 * ignores them, on the wide open floor. Each seed is played from both seats. Prints the first
 * rider's share of the points, with a draw as half.
 */
#include "../sim/arcade.h"

#include "ai/ai.h"
#include "features/arcade/rules/pickups.h"
#include "features/arcade/tactics.h"
#include "game/match.h"
#include "game/mode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint8_t user;

/* The other rider has the same tactics, but sees no pick-up on the floor or in its hand. */
static void think(void)
{
    Item waves[WAVES];

    arcade_seat = user;
    tactics_amend();
    memcpy(waves, wave_item, sizeof waves);
    memset(wave_item, ITEM_NONE, sizeof waves);
    arcade_seat ^= 1;
    item_held[arcade_seat] = ITEM_NONE;
    tactics_amend();
    memcpy(wave_item, waves, sizeof waves);
}

/* Returns the user's half points. */
static unsigned play(uint16_t seed)
{
    match_begin(seed);
    match_begin_round();
    ai_begin_round();
    while (round_outcome == ROUND_RUNNING) {
        ai_think();
        round_tick();
    }
    return round_outcome == ROUND_DRAWN ? 1 : 2 * (round_outcome == user);
}

int main(int argc, char **argv)
{
    static ModeFunction hooks[HOOKS];
    const unsigned long level = argc > 2 ? strtoul(argv[1], NULL, 10) : LEVELS;
    const unsigned long rounds = argc > 2 ? strtoul(argv[2], NULL, 10) : 0;
    unsigned long halves = 0;

    if (level >= LEVELS || !rounds) {
        (void)fputs("usage: arcade LEVEL ROUNDS [PICKUPS]\n", stderr);
        return 2;
    }
    rules = (Rules){.speed = SPEED_NORMAL, .riders = 2, .wins = 1, .wide = 1};
    arcade_choose(argc > 3 ? (uint8_t)(strtoul(argv[3], NULL, 0) & ALL_PICKUPS) : ALL_PICKUPS);
    memcpy(hooks, mode_hooks, sizeof hooks);
    hooks[HOOK_THINK] = think;
    mode_hooks = hooks;
    memset(ai_level, (int)level, sizeof ai_level);
    for (unsigned long round = 0; round != rounds; ++round) {
        user = round & 1;
        halves += play((uint16_t)(round / 2 + 1));
    }
    (void)printf("%.3f\n", (double)halves / 2 / (double)rounds);
    return 0;
}
