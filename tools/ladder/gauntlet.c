#include "gauntlet.h"

#include "../bot/levels.h"
#include "game/match.h"
#include "person.h"
#include "series.h"

#include <stdio.h>

static bool clears(const Stage *stage, Dice *dice)
{
    static Person person;

    rules = (Rules){.mode = stage->mode,
                    .speed = stage->speed,
                    .riders = 1 + stage->rivals,
                    .layout = catalogue_find(stage->arena),
                    .wide = 1,
                    .starts = STARTS_ALWAYS_NEW};
    for (int seat = 0; seat != MAX_RIDERS; ++seat)
        ai_level[seat] = seat ? stage->level : LEVEL_PERSON;
    match_begin((uint16_t)dice_throw(dice, UINT16_MAX));
    match_begin_round();
    ai_begin_round();
    while (rider_alive[0] && round_outcome == ROUND_RUNNING) {
        ai_think();
        rider_intent[0] = person_steer(&person, 0, dice);
        round_tick();
    }
    return rider_alive[0];
}

double gauntlet_chance(const Stage *stage, int tries, Dice seed)
{
    Dice dice = seed * SERIES_MAX_GAMES;
    int cleared = 0;

    for (int count = 0; count != tries; ++count)
        cleared += clears(stage, &dice);
    return (double)cleared / tries;
}

void gauntlet_report(int tries, Dice seed)
{
    for (int number = 1; number <= STAGE_COUNT; ++number) {
        const Stage *stage = &STAGES[number - 1];

        catalogue_read_name(catalogue_find(stage->arena));
        printf("stage %2d  %-8s %-7s %3d ms  %d x %-8s  %.3f\n", number, catalogue_name,
               stage->mode == MODE_TURBO ? "turbo" : "classic", TICK_MS[stage->speed],
               stage->rivals, level_name(stage->level), gauntlet_chance(stage, tries, seed));
        (void)fflush(stdout);
    }
}
