#include "ai/levels/chip_tails.h"

#include "ai/search/rivals.h"
#include "game/grid.h"
#include "game/tails.h"

/* A cell that lasts longer than this many moves is taken for a wall. */
enum { HORIZON = 8 };

static CellIndex opened[2 * HORIZON];
static uint8_t openings;

static void open_tail(uint8_t seat)
{
    const uint8_t rider = seat;
    uint8_t cells = (uint8_t)rider_length[rider];
    uint8_t first_move = TAIL_LENGTH + 1; /* that could enter the cell under the cursor */
    CellIndex cell;

    grid_x = rider_x[rider];
    grid_y = rider_y[rider];
    for (--cells; cells; --cells) {
        grid_step(REVERSE_OF(CELL_ENTRY_OF(grid_get())));
        --first_move;
        if (first_move > HORIZON + 1 || rivals_distance_to(think_seat) < first_move)
            continue;
        cell = grid_index();
        opened[openings] = cell;
        ++openings;
        grid_marks[cell] = 0;
    }
}

void chip_tails_open(void)
{
    open_tail(think_seat);
    open_tail(rival_seat);
}

void chip_tails_close(void)
{
    while (openings) {
        --openings;
        grid_marks[opened[openings]] = MARK_SOLID;
    }
}
