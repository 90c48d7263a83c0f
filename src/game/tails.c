#include "game/tails.h"

#include "game/grid.h"
#include "game/riders.h"

#include <string.h>

uint8_t tail_x[MAX_RIDERS], tail_y[MAX_RIDERS];

void tails_begin(void)
{
    memcpy(tail_x, rider_x, sizeof tail_x);
    memcpy(tail_y, rider_y, sizeof tail_y);
}

/* Each cell of a wall says which way its rider left, so a trail needs no list of its cells. */
void tails_follow(void)
{
    uint8_t rider;
    Heading onward;

    for (rider = 0; rider != MAX_RIDERS; ++rider) {
        if (!rider_alive[rider] || rider_length[rider] <= TAIL_LENGTH)
            continue;
        grid_x = tail_x[rider];
        grid_y = tail_y[rider];
        onward = CELL_EXIT_OF(grid_get());
        grid_change(CELL_FLOOR);
        grid_step(onward);
        tail_x[rider] = grid_x;
        tail_y[rider] = grid_y;
        rider_length[rider] = TAIL_LENGTH;
    }
}
