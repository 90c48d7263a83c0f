#include "game/variety/starts.h"

#include "game/arena.h"
#include "game/riders.h"
#include "game/variety/quarter.h"

enum { LEGS = 12, LONGEST_LEG = 6 };

static uint8_t x, y; /* the start, in the quarter */
static uint8_t seat;

static uint8_t walls_are_mirrored(void)
{
    uint8_t row;
    uint8_t column;
    Cell cell;

    for (row = (uint8_t)(arena_height + 1) >> 1; row; --row) {
        for (column = (uint8_t)(arena_width + 1) >> 1; column; --column) {
            grid_x = column;
            grid_y = row;
            cell = grid_get();
            quarter_flip_x();
            if (grid_get() != cell)
                return 0;
            quarter_flip_y();
            if (grid_get() != cell)
                return 0;
            grid_x = column;
            if (grid_get() != cell)
                return 0;
        }
    }
    return 1;
}

/* Puts the cursor on the image of the start that is in the seat's quarter. */
static void mirror_for_seat(void)
{
    grid_x = x;
    grid_y = y;
    if (rider_x[seat] > arena_width >> 1)
        quarter_flip_x();
    if (rider_y[seat] > arena_height >> 1)
        quarter_flip_y();
}

static uint8_t starts_are_mirrored(void)
{
    for (seat = 0; seat != rules.riders; ++seat) {
        mirror_for_seat();
        if (grid_x != rider_x[seat] || grid_y != rider_y[seat])
            return 0;
    }
    return 1;
}

/* Four riders do not start side by side. */
static uint8_t is_in_bounds(void)
{
    const uint8_t gap = rules.riders == MIN_RIDERS ? 0 : 1;

    return grid_x > 1 && grid_y > 1 && (uint8_t)(grid_x + STARTS_CLEAR_RUN) <= arena_width >> 1 &&
           (uint8_t)(grid_y + gap) <= arena_height >> 1;
}

static void settle_if_safe(void)
{
    const uint8_t from = grid_x;
    uint8_t run = STARTS_CLEAR_RUN;

    if (!is_in_bounds())
        return;
    do
        ++grid_x;
    while (grid_get() == CELL_FLOOR && --run);
    grid_x = from;
    if (!run) {
        x = from;
        y = grid_y;
    }
}

/* A walk from the drawn start cannot end in a pocket that the other riders never reach. */
static void wander(void)
{
    uint8_t legs;
    uint8_t steps;
    Heading heading;

    grid_x = x;
    grid_y = y;
    for (legs = LEGS; legs; --legs) {
        heading = quarter_throw(HEADINGS);
        for (steps = quarter_throw(LONGEST_LEG) + 1; steps; --steps) {
            grid_step(heading);
            if (grid_get() != CELL_FLOOR || grid_x > arena_width >> 1 || grid_y > arena_height >> 1)
                grid_step(REVERSE_OF(heading));
        }
        settle_if_safe();
    }
}

/* Each rider takes the next one's start. Teams so change ends, and stay together. */
static void rotate_seats(void)
{
    x = rider_x[0];
    y = rider_y[0];
    for (seat = 1; seat != rules.riders; ++seat) {
        rider_x[seat - 1] = rider_x[seat];
        rider_y[seat - 1] = rider_y[seat];
    }
    --seat;
    rider_x[seat] = x;
    rider_y[seat] = y;
}

void starts_change(uint8_t round_number)
{
    uint8_t turns;

    quarter_find_start();
    x = grid_x;
    y = grid_y;
    if (starts_are_mirrored() && walls_are_mirrored()) {
        wander();
        for (seat = 0; seat != rules.riders; ++seat) {
            mirror_for_seat();
            rider_x[seat] = grid_x;
            rider_y[seat] = grid_y;
        }
    } else if (rules.riders != 3) { /* three change places as it is */
        for (turns = round_number % rules.riders; turns; --turns)
            rotate_seats();
    }
}
