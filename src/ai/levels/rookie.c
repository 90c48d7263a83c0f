/* Rookie swerves when it sees a wall coming. */
#include "ai/random.h"
#include "ai/think.h"
#include "game/grid.h"

enum { SIGHT = 5 };

static uint8_t run_is_clear(Heading heading)
{
    uint8_t cells;

    think_look(heading);
    for (cells = SIGHT; cells; --cells) {
        if (grid_get() != CELL_FLOOR)
            return 0;
        grid_step(heading);
    }
    return 1;
}

Heading rookie_steer(void)
{
    const Heading ahead = rider_heading[think_seat];
    Heading turn;

    if (run_is_clear(ahead))
        return ahead;
    turn = LEFT_OF(ahead);
    if (random_byte() & 1)
        turn = REVERSE_OF(turn);
    think_look(turn);
    if (grid_get() == CELL_FLOOR)
        return turn;
    turn = REVERSE_OF(turn);
    think_look(turn);
    if (grid_get() == CELL_FLOOR)
        return turn;
    return ahead;
}
