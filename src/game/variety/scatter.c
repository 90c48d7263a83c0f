#include "game/variety/scatter.h"

#include "game/arena.h"
#include "game/variety/quarter.h"
#include "game/variety/starts.h"

enum { TRIES = 14, SHAPES = 8 };

static uint8_t left, top, right, bottom; /* the ring of floor round a block */
static uint8_t start_x, start_y;

static uint8_t has_room(void)
{
    if (start_y >= top && start_y <= bottom && start_x <= right &&
        (uint8_t)(start_x + STARTS_CLEAR_RUN) >= left)
        return 0;
    for (grid_y = top; grid_y <= bottom; ++grid_y)
        for (grid_x = left; grid_x <= right; ++grid_x)
            if (grid_get() != CELL_FLOOR)
                return 0;
    return 1;
}

static void raise_block(void)
{
    for (grid_y = top + 1; grid_y != bottom; ++grid_y) {
        for (grid_x = left + 1; grid_x != right; ++grid_x) {
            grid_put(CELL_OBSTACLE);
            quarter_flip_x();
            grid_put(CELL_OBSTACLE);
            quarter_flip_y();
            grid_put(CELL_OBSTACLE);
            quarter_flip_x();
            grid_put(CELL_OBSTACLE);
            quarter_flip_y();
        }
    }
}

void scatter_obstacles(void)
{
    /* With their rings. */
    static const uint8_t WIDTH[SHAPES] = {3, 4, 4, 6, 7, 3, 3, 5};
    static const uint8_t HEIGHT[SHAPES] = {3, 4, 4, 3, 3, 5, 6, 4};
    uint8_t tries;
    uint8_t shape;

    quarter_find_start();
    start_x = grid_x;
    start_y = grid_y;
    for (tries = TRIES; tries; --tries) {
        shape = quarter_throw(SHAPES);
        right = quarter_throw((uint8_t)((arena_width >> 1) + 1 - WIDTH[shape]));
        left = right + 1;
        right += WIDTH[shape];
        bottom = quarter_throw((uint8_t)((arena_height >> 1) + 1 - HEIGHT[shape]));
        top = bottom + 1;
        bottom += HEIGHT[shape];
        if (has_room())
            raise_block();
    }
}
