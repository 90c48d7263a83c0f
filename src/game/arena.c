#include "game/arena.h"

uint8_t arena_width, arena_height;

void arena_open(uint8_t width, uint8_t height)
{
    arena_width = width;
    arena_height = height;
    grid_reset();
    for (grid_y = arena_height; grid_y; --grid_y)
        for (grid_x = arena_width; grid_x; --grid_x)
            grid_put(CELL_FLOOR);
}

uint8_t arena_has_cursor(void)
{
    if (!grid_x || !grid_y)
        return 0;
    return grid_x <= arena_width && grid_y <= arena_height;
}
