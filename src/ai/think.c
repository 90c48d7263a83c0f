#include "ai/think.h"

#include "game/grid.h"

#define OVERDRAWN 0x8000U /* no budget is as large */

DEFINE_HOT(uint8_t, think_seat);
DEFINE_HOT(Work, think_budget);

void think_spend(Work work)
{
    think_budget -= work;
    if (think_budget & OVERDRAWN)
        think_budget = 0;
}

uint8_t think_afford(Work work)
{
    const Work before = think_budget;

    think_budget -= work;
    if (!(think_budget & OVERDRAWN))
        return 1;
    think_budget = before;
    return 0;
}

void think_look(Heading heading)
{
    grid_x = rider_x[think_seat];
    grid_y = rider_y[think_seat];
    grid_step(heading);
}
