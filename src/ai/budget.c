#include "ai/budget.h"

#include "ai/ai.h"
#include "ai/think.h"
#include "game/grid.h"
#include "game/round.h"
#include "game/wrecks.h"

#define CHANGE_WORK WORK(704) /* to make a change to the grid, and to draw it */
#define EXPLOSION_WORK WORK(5000)
#define BLAST_WORK WORK(3200)
#define TURBO_WORK WORK(3600)  /* for the powers and the energy bars */
#define BOOST_WORK WORK(1700)  /* to glide twice as far */
#define PERSON_WORK WORK(2000) /* to read a stick */
#define RESERVE_WORK WORK(1024)

/* A C64's tick, PAL or NTSC, less its bad lines, its frame interrupts and a tick's fixed costs. */
static const Work SPARE[SPEEDS] = {WORK(163000), WORK(128500), WORK(94000), WORK(60000),
                                   WORK(109000)};

/* A sprint has no sticks to read and sends nothing over a link, so it keeps no reserve. */
#define SPRINT_SPARE WORK(42000)

DEFINE_HOT(Work, budget_owed);

void ENTRY(budget_for_tick)(void)
{
    uint8_t seat;

    think_budget = SPARE[rules.speed];
    think_spend((Work)(ai_reserve * RESERVE_WORK));
    if (round_sprint)
        think_budget = SPRINT_SPARE;
    think_spend(budget_owed);
    budget_owed = 0;
    think_spend((Work)(grid_changes * CHANGE_WORK));
    if (rules.mode == MODE_TURBO)
        think_spend(TURBO_WORK);
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        if (wreck_age[seat] && wreck_age[seat] != WRECK_OLD)
            think_spend(EXPLOSION_WORK);
        if (wreck_age[seat] == 1 && rules.blast)
            think_spend(BLAST_WORK);
        if (!rider_alive[seat])
            continue;
        if (rider_power[seat] == INTENT_BOOST)
            think_spend(BOOST_WORK);
        if (ai_level[seat] == LEVEL_PERSON)
            think_spend(PERSON_WORK);
    }
}
