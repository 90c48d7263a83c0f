#include "game/closing.h"

#include "game/arena.h"
#include "game/round.h"

/* By speed: 57 seconds, so that the first warning is over as the minute ends. */
static const uint16_t FIRST_TICK[SPEEDS] = {285, 356, 488, 712, 426};

#define WALLS_LEAVE (rules.mode >= MODE_CHIP) /* or Arcade */

uint8_t closing_lap, closing_ticks;

static uint8_t ring;         /* 1 is the floor's edge */
static uint8_t lap_x, lap_y; /* in the top left quarter */

static void mirror_x(void)
{
    uint8_t x = arena_width + 1;

    x -= grid_x;
    grid_x = x;
}

static void mirror_y(void)
{
    uint8_t y = arena_height + 1;

    y -= grid_y;
    grid_y = y;
}

static void take_floor(void)
{
    if (grid_get() != CELL_FLOOR)
        return;
    if (closing_lap & 1) {
        grid_change(CELL_WARNING);
        grid_put(CELL_FLOOR);
    } else {
        grid_change(CELL_BORDER);
    }
}

/* A lap runs from the middle of the side, round the corner, to the middle of the top. */
static void begin_lap(void)
{
    ++closing_lap;
    closing_ticks = 0;
    ring = (uint8_t)(closing_lap + 1) >> 1;
    lap_x = ring;
    lap_y = (uint8_t)(arena_height + 1) >> 1;
}

void closing_advance(void)
{
    if (!WALLS_LEAVE || round_ticks < FIRST_TICK[rules.speed])
        return;
    if (!closing_lap || (uint8_t)(lap_x * 2 - 1) > arena_width)
        begin_lap();
    ++closing_ticks;
    grid_x = lap_x;
    grid_y = lap_y;
    take_floor();
    mirror_x();
    take_floor();
    mirror_y();
    take_floor();
    mirror_x();
    take_floor();
    if (lap_y > ring)
        --lap_y;
    else
        ++lap_x;
}

static uint8_t is_above_or_left(void)
{
    const uint8_t closed = closing_lap >> 1;

    return grid_x <= closed || grid_y <= closed;
}

void closing_mend(void)
{
    uint8_t change;
    uint8_t is_closed;

    if (!closing_lap)
        return;
    for (change = grid_changes; change;) {
        --change;
        grid_x = grid_change_x[change];
        grid_y = grid_change_y[change];
        /* In Arcade a rider can enter a cell in the tick that frees it. */
        if (grid_change_cell[change] != CELL_FLOOR || grid_get() != CELL_FLOOR)
            continue;
        is_closed = is_above_or_left();
        mirror_x();
        mirror_y();
        if (is_closed || is_above_or_left()) {
            mirror_x();
            mirror_y();
            grid_change_cell[change] = CELL_BORDER;
            grid_put(CELL_BORDER);
        }
    }
}
