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

/* cc65 subtracts much faster than it compares. No size is near 128, so the top bit is the sign. */
uint8_t arena_has_cursor(void)
{
    uint8_t to_right = arena_width;
    uint8_t to_bottom = arena_height;

    if (!grid_x || !grid_y || grid_x > ARENA_WIDE || grid_y > ARENA_TALL)
        return 0;
    to_right -= grid_x;
    to_bottom -= grid_y;
    if ((to_right & 0x80) || (to_bottom & 0x80))
        return 0;
    return 1;
}
