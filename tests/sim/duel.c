/*
 * duel SEED LEVEL HEADINGS: plays a duel's first round against a brain, the person taking a heading
 * a tick from a string of digits. Prints the grid's hash after each tick.
 */
#include "features/brains/network/brain.h"
#include "game/layout.h"
#include "game/match.h"
#include "play/seats.h"
#include "records/settings.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    const int level = argc == 4 ? (int)strtol(argv[2], NULL, 10) : 0;

    if (level < LEVEL_FLAT || level >= RIVALS) {
        (void)fprintf(stderr, "usage: duel SEED %d-%d HEADINGS\n", LEVEL_FLAT, RIVALS - 1);
        return 2;
    }
    rules = (Rules){.speed = SPEED_NORMAL, .riders = 2, .wins = 1, .layout = LAYOUT_DUEL};
    ai_level[DUEL_PERSON] = LEVEL_PERSON;
    ai_level[DUEL_RIVAL] = (Level)level;
    brain = BRAINS[(level - LEVEL_FLAT) % BRAIN_KINDS];
    brain_searches = level >= LEVEL_FLAT_SEARCH;
    match_begin((uint16_t)strtoul(argv[1], NULL, 10));
    match_begin_round();
    ai_begin_round();
    for (const char *heading = argv[3]; *heading && round_outcome == ROUND_RUNNING; ++heading) {
        brain_think(DUEL_RIVAL);
        rider_intent[DUEL_PERSON] = *heading & INTENT_HEADING;
        round_tick();
        printf("%u\n", grid_hash);
    }
    return 0;
}
