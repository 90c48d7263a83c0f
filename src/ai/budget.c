#include "ai/budget.h"

#include "ai/ai.h"
#include "ai/think.h"
#include "game/grid.h"
#include "game/wrecks.h"

#define CHANGE_WORK WORK(704) /* to make a change to the grid, and to draw it */
#define EXPLOSION_WORK WORK(5000)
#define PERSON_WORK WORK(2000) /* to read a stick */
#define RESERVE_WORK WORK(1024)

/* A tick, less the cycles that the video chip and the frame interrupts take. */
static const Work SPARE[SPEEDS] = {WORK(164000), WORK(130000), WORK(96000), WORK(62000),
                                   WORK(110000)};

void budget_for_tick(void)
{
    uint8_t seat;

    think_budget = SPARE[rules.speed];
    think_spend((Work)(ai_reserve * RESERVE_WORK));
    think_spend((Work)(grid_changes * CHANGE_WORK));
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        if (wreck_age[seat] && wreck_age[seat] != WRECK_OLD)
            think_spend(EXPLOSION_WORK);
        if (rider_alive[seat] && ai_level[seat] == LEVEL_PERSON)
            think_spend(PERSON_WORK);
    }
}
