#include "game/catalogue.h"

#include "game/layout.h"
#include "game/riders.h"

#include <string.h>

enum { LEFTMOST = 0x80 };

char catalogue_name[LAYOUT_NAME_LENGTH + 1];

static const Layout *layout;
static const uint8_t *walls; /* the row being laid */
static uint8_t margin;

uint8_t ENTRY(catalogue_count)(void)
{
    return layout_count;
}

void ENTRY(catalogue_read_name)(uint8_t place)
{
    memcpy(catalogue_name, layouts[place].name, sizeof catalogue_name);
}

ArenaId ENTRY(catalogue_id)(uint8_t place)
{
    return layouts[place].id;
}

uint8_t ENTRY(catalogue_byte)(uint8_t offset)
{
    return ((const uint8_t *)&layouts[rules.layout])[offset];
}

uint8_t ENTRY(catalogue_find)(ArenaId id)
{
    uint8_t place = layout_count;

    do
        --place;
    while (place != LAYOUT_OPEN && layouts[place].id != id);
    return place;
}

static void raise_wall(void)
{
    grid_put(CELL_OBSTACLE);
    ++grid_x;
}

static void widen_wall(void)
{
    uint8_t count;

    for (count = margin; count; --count)
        raise_wall();
}

static void lay_row(void)
{
    uint8_t columns_left = layout->width;
    uint8_t column = 0;
    uint8_t bits = 0;

    grid_x = 1;
    if (*walls & LEFTMOST)
        widen_wall();
    else
        grid_x += margin;
    do {
        if (column & 7)
            bits <<= 1;
        else
            bits = walls[column >> 3];
        if (bits & LEFTMOST)
            raise_wall();
        else
            ++grid_x;
        ++column;
    } while (--columns_left);
    if (bits & LEFTMOST)
        widen_wall();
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

void ENTRY(catalogue_lay)(uint8_t round_number)
{
    layout = &layouts[rules.layout];
    margin = rules.wide ? LAYOUT_MARGIN : 0;
    arena_open((uint8_t)(layout->width + margin + margin), layout->height);
    walls = layout->walls;
    for (grid_y = 1; grid_y <= arena_height; ++grid_y) {
        lay_row();
        walls += LAYOUT_ROW_BYTES;
    }
    spawn_riders(round_number);
}
