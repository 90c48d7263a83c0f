#include "game/layout.h"

#include "game/riders.h"

static const Layout *layout;
static uint8_t margin;

static void raise_wall(uint8_t count)
{
    for (; count; --count) {
        grid_put(CELL_OBSTACLE);
        ++grid_x;
    }
}

static void lay_row(const uint8_t *walls)
{
    const uint8_t width = layout->width;
    uint8_t column;
    uint8_t span;
    uint8_t bits = 0;

    grid_x = 1;
    for (column = 0; column != width; ++column) {
        if (!(column & 7))
            bits = *walls++;
        span = 1;
        if (!column || (uint8_t)(column + 1) == width)
            span += margin;
        if (bits & 0x80)
            raise_wall(span);
        else
            grid_x += span;
        bits <<= 1;
    }
}

static void spawn_riders(uint8_t round_number)
{
    /* In three rounds, each has had a rival beside it, one across from it, and both. */
    static const uint8_t STARTS_FOR_THREE[] = {
        START_TOP_LEFT,    START_BOTTOM_RIGHT, START_BOTTOM_LEFT,
        START_BOTTOM_LEFT, START_TOP_LEFT,     START_BOTTOM_RIGHT,
        START_BOTTOM_LEFT, START_BOTTOM_RIGHT, START_TOP_RIGHT};
    uint8_t seat;
    uint8_t start;

    for (seat = 0; seat != rules.riders; ++seat) {
        start = seat;
        if (rules.riders == 2)
            start += START_LEFT;
        else if (rules.riders == 3)
            start = STARTS_FOR_THREE[(uint8_t)(round_number % 3U * 3U + seat)];
        grid_x = layout->start_x[start];
        grid_x += margin;
        grid_y = layout->start_y[start];
        rider_spawn(seat, grid_x <= arena_width >> 1 ? EAST : WEST);
    }
}

void layout_lay(uint8_t round_number)
{
    const uint8_t *walls;

    layout = &layouts[rules.layout];
    margin = rules.wide ? LAYOUT_MARGIN : 0;
    arena_open((uint8_t)(layout->width + margin + margin), layout->height);
    walls = layout->walls;
    for (grid_y = 1; grid_y <= arena_height; ++grid_y) {
        lay_row(walls);
        walls += LAYOUT_ROW_BYTES;
    }
    spawn_riders(round_number);
}
