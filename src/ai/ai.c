#include "ai/ai.h"

#include "ai/marks.h"
#include "ai/random.h"
#include "ai/think.h"
#include "game/match.h"
#include "game/wrecks.h"

#define WORK(cycles) ((Work)(cycles##UL / CYCLES_PER_WORK))

Level ai_level[MAX_RIDERS];
uint8_t ai_reserve;
uint8_t think_seat;
Work think_budget;

void think_look(Heading heading)
{
    grid_x = rider_x[think_seat];
    grid_y = rider_y[think_seat];
    grid_step(heading);
}

void ai_begin_round(void)
{
    random_seed((uint16_t)(match_seed + match_rounds * 257U));
    marks_wipe();
}

static uint8_t is_computer(void)
{
    return rider_alive[think_seat] && ai_level[think_seat] != LEVEL_PERSON;
}

/* What is left of a tick on the slowest machine, once the last one has been played and drawn. */
static Work tick_budget(void)
{
    static const Work SPARE[SPEEDS] = {WORK(160000), WORK(126000), WORK(92000), WORK(60000),
                                       WORK(108000)};
    Work budget = SPARE[rules.speed];
    uint8_t seat;

    budget -= ai_reserve * WORK(1008);
    budget -= grid_changes * WORK(700);
    for (seat = 0; seat != MAX_RIDERS; ++seat)
        if (wreck_age[seat] && wreck_age[seat] != WRECK_OLD)
            budget -= WORK(5000);
    if (marks_stamp > MARKS_LAST_STAMP - 3 * MAX_RIDERS) {
        marks_wipe();
        budget -= WORK(12000);
    }
    return budget;
}

void ai_think(void)
{
    uint8_t thinkers = 0;
    Heading heading;

    for (think_seat = 0; think_seat != MAX_RIDERS; ++think_seat)
        thinkers += is_computer();
    if (!thinkers)
        return;
    think_budget = tick_budget() / thinkers;
    for (think_seat = 0; think_seat != MAX_RIDERS; ++think_seat) {
        if (!is_computer())
            continue;
        heading = ai_level[think_seat] == LEVEL_ROOKIE ? rookie_steer() : hunter_steer();
        rider_intent[think_seat] = heading;
    }
}
