#include "features/arcade/rules/items.h"

#include "game/grid.h"

uint8_t rider_waits[MAX_RIDERS];

static uint8_t count;

static void step_onward(void)
{
    grid_step(rider_heading[arcade_seat]);
}

static void end_after_this_tick(void)
{
    item_ticks[arcade_seat] = 1;
}

/* The first wall leaves a ghost GHOST_DEPTH steps, and the floor beyond it ends them. */
static uint8_t judge_ghost(void)
{
    if (rider_waits[arcade_seat]) {
        ++item_ticks[arcade_seat];
    } else if (cursor_is_on_wall()) {
        if (count > GHOST_DEPTH)
            item_ticks[arcade_seat] = GHOST_DEPTH;
        return 1;
    } else if (count < GHOST_DEPTH) {
        end_after_this_tick();
    }
    return 0;
}

/* A shot or a bomb that is fired at the last moment still saves its rider. */
uint8_t items_judge_step(void)
{
    cursor_to_head();
    step_onward();
    count = item_ticks[arcade_seat];
    switch (item_used[arcade_seat]) {
    case ITEM_SHOT:
        if (count != IN_FLIGHT || !cursor_is_on_wall())
            break;
        item_start(ITEM_NONE);
        return 1;
    case ITEM_GHOST:
        return judge_ghost();
    case ITEM_BOMB:
        return count == BOMB_RINGS && cursor_is_on_wall();
    default:
        break;
    }
    return 0;
}

/* A burst ends short of a wall, which leaves its rider the same tick to turn in as ever. */
void items_judge_burst(void)
{
    cursor_to_head();
    for (count = 2; count; --count) {
        step_onward();
        if (grid_get() != CELL_FLOOR) {
            item_start(ITEM_NONE);
            return;
        }
    }
    rider_power[arcade_seat] = INTENT_BOOST;
}

/* It passes heads and other shots, and stops at the first wall or the border. */
void items_fly(void)
{
    cursor_to_item();
    for (count = SHOT_SPEED; count; --count) {
        grid_step(item_heading[arcade_seat]);
        if (grid_get() == CELL_BORDER || cursor_is_on_wall()) {
            end_after_this_tick();
            break;
        }
    }
    item_to_cursor();
}

void items_open_wall(void)
{
    if (cursor_is_on_wall())
        grid_change(CELL_FLOOR);
}

/* The three rings, the last first, fill a square of five by five round the bomb. */
void items_each_bombed_cell(void (*visit)(void))
{
    enum { CENTRE = 2 };
    /* CENTRE plus the offset: x in the high digit, and y in the low. */
    static const uint8_t RINGS[BOMB_RINGS * RING_CELLS] = {
        0x30, 0x41, 0x43, 0x34, 0x14, 0x03, 0x01, 0x10, /* a knight's moves */
        0x20, 0x40, 0x42, 0x44, 0x24, 0x04, 0x02, 0x00, /* straight on */
        0x21, 0x31, 0x32, 0x33, 0x23, 0x13, 0x12, 0x11  /* the neighbours */
    };

    count = (uint8_t)(item_ticks[arcade_seat] * RING_CELLS);
    do {
        --count;
        grid_x = (RINGS[count] >> 4) - CENTRE;
        grid_x += item_x[arcade_seat];
        grid_y = (RINGS[count] & 0x0f) - CENTRE;
        grid_y += item_y[arcade_seat];
        /* Beyond the right and the bottom border, the grid holds more border. */
        if (grid_x != 0xff && grid_y != 0xff)
            visit();
    } while (count & (RING_CELLS - 1));
}

/* A ghost leaves no wall of its own, until it mends the one that it passes through. */
void items_open_walls(uint8_t is_gap)
{
    const Item item = item_used[arcade_seat];

    if (is_gap || (item == ITEM_GHOST && item_ticks[arcade_seat] > GHOST_DEPTH)) {
        cursor_to_head();
        grid_step(REVERSE_OF(CELL_ENTRY_OF(rider_head[arcade_seat])));
        items_open_wall();
    }
    if (item == ITEM_SHOT) {
        cursor_to_item();
        items_open_wall();
    } else if (item == ITEM_BOMB) {
        if (item_ticks[arcade_seat] == BOMB_RINGS) {
            cursor_to_head();
            item_to_cursor();
        }
        items_each_bombed_cell(items_open_wall);
    }
}
