#include "game/catalogue.h"

#include "game/layout.h"
#include "game/riders.h"
#include "game/variety/variety.h"

#include <stddef.h>
#include <string.h>

enum { LEFTMOST = 0x80 };

#define packed ((const PackedLayout *)catalogue_layout)

char catalogue_name[LAYOUT_NAME_LENGTH + 1];
const void *catalogue_layout;
uint8_t catalogue_is_unpacked, catalogue_is_linked;
uint8_t catalogue_laid;

static uint8_t margin;
static uint8_t seat;

static void open(uint8_t place)
{
    const uint8_t drawn = place;

    catalogue_layout = layouts + drawn;
    catalogue_is_unpacked = 0;
    if (drawn >= layout_count)
        variety_open(drawn);
}

/* A byte of the open arena, as if it were a Layout. */
static uint8_t byte_at(uint8_t offset)
{
    uint8_t at = offset;

    if (at < offsetof(Layout, walls) || catalogue_is_unpacked)
        return ((const uint8_t *)catalogue_layout)[at];
    at -= (uint8_t)offsetof(Layout, walls);
    at = packed->row[at / LAYOUT_ROW_BYTES] + at % LAYOUT_ROW_BYTES;
    return packed->patterns[at];
}

uint8_t ENTRY(catalogue_count)(void)
{
    return variety_count() + layout_count;
}

void ENTRY(catalogue_read_name)(uint8_t place)
{
    open(place);
    memcpy(catalogue_name, (const char *)catalogue_layout + offsetof(Layout, name),
           sizeof catalogue_name);
}

ArenaId ENTRY(catalogue_id)(uint8_t place)
{
    open(place);
    return *(const ArenaId *)catalogue_layout; /* which comes first */
}

uint8_t ENTRY(catalogue_byte)(uint8_t offset)
{
    open(rules.layout);
    return byte_at(offset);
}

uint8_t ENTRY(catalogue_find)(ArenaId id)
{
    uint8_t place = catalogue_count();

    do
        --place;
    while (place != LAYOUT_OPEN && catalogue_id(place) != id);
    return place;
}

static void lay_walls(void)
{
    uint8_t row = offsetof(Layout, walls);
    uint8_t columns_left;
    uint8_t column;
    uint8_t bits = 0;
    uint8_t cells;

    for (grid_y = 1; grid_y <= arena_height; ++grid_y) {
        grid_x = 1;
        column = 0;
        for (columns_left = byte_at(offsetof(Layout, width)); columns_left; --columns_left) {
            bits <<= 1;
            if (!(column & 7))
                bits = byte_at((column >> 3) + row);
            cells = 1;
            if (!column || columns_left == 1)
                cells += margin;
            for (; cells; --cells) {
                if (bits & LEFTMOST)
                    grid_put(CELL_OBSTACLE);
                ++grid_x;
            }
            ++column;
        }
        row += LAYOUT_ROW_BYTES;
    }
}

/* Leaves each rider's start in rider_x[] and rider_y[]. */
static void find_starts(uint8_t round_number)
{
    /* In three rounds, each has had a rival beside it, one across from it, and both. */
    static const uint8_t STARTS_FOR_THREE[] = {
        START_TOP_LEFT,    START_BOTTOM_RIGHT, START_BOTTOM_LEFT,
        START_BOTTOM_LEFT, START_TOP_LEFT,     START_BOTTOM_RIGHT,
        START_BOTTOM_LEFT, START_BOTTOM_RIGHT, START_TOP_RIGHT};
    uint8_t start;
    uint8_t coordinate;

    for (seat = 0; seat != rules.riders; ++seat) {
        start = seat;
        if (rules.riders == 2)
            start += START_LEFT;
        else if (rules.riders == 3)
            start = STARTS_FOR_THREE[(uint8_t)(round_number % 3U * 3U + seat)];
        coordinate = byte_at(start + offsetof(Layout, start_x));
        coordinate += margin;
        rider_x[seat] = coordinate;
        coordinate = byte_at(start + offsetof(Layout, start_y));
        rider_y[seat] = coordinate;
    }
}

void ENTRY(catalogue_lay)(uint8_t round_number)
{
    variety_choose(round_number);
    open(catalogue_laid == layout_count ? (uint8_t)LAYOUT_OPEN : catalogue_laid); /* SCATTER */
    margin = rules.wide ? LAYOUT_MARGIN : 0;
    arena_open((uint8_t)(byte_at(offsetof(Layout, width)) + margin * 2),
               byte_at(offsetof(Layout, height)));
    lay_walls();
    find_starts(round_number);
    variety_lay();
    for (seat = 0; seat != rules.riders; ++seat) {
        grid_x = rider_x[seat];
        grid_y = rider_y[seat];
        rider_spawn(seat, grid_x <= arena_width >> 1 ? EAST : WEST);
    }
}
