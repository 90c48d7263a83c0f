#include "features/arcade/rules/items.h"

#include "game/grid.h"

uint8_t rider_is_slowed[MAX_RIDERS], rider_waits[MAX_RIDERS];

static uint8_t count;

static void step_onward(void)
{
    grid_step(rider_heading[arcade_seat]);
}

static void end_after_this_tick(void)
{
    item_ticks[arcade_seat] = 1;
}

/* It passes heads and other shots, and stops at the first wall or the border. */
static void fly_shot(void)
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

/* The first wall leaves a ghost GHOST_DEPTH steps, and the floor beyond it ends them. */
static void judge_ghost(void)
{
    count = item_ticks[arcade_seat];
    if (rider_waits[arcade_seat]) {
        ++item_ticks[arcade_seat];
    } else if (cursor_is_on_wall()) {
        if (count > GHOST_DEPTH)
            item_ticks[arcade_seat] = GHOST_DEPTH;
    } else if (count < GHOST_DEPTH) {
        end_after_this_tick();
    }
}

/* A burst ends short of a wall, which leaves its rider the same tick to turn in as ever. */
static void judge_burst(void)
{
    if (grid_get() == CELL_FLOOR) {
        step_onward();
        if (grid_get() == CELL_FLOOR)
            return;
    }
    item_start(ITEM_NONE);
}

void items_judge(void)
{
    cursor_to_head();
    step_onward();
    switch (item_used[arcade_seat]) {
    case ITEM_SHOT:
        fly_shot();
        break;
    case ITEM_GHOST:
        judge_ghost();
        break;
    case ITEM_BURST:
        judge_burst();
        break;
    default:
        break;
    }
}

static void open_wall(void)
{
    if (cursor_is_on_wall())
        grid_change(CELL_FLOOR);
}

void items_leave_gap(void)
{
    cursor_to_head();
    grid_step(REVERSE_OF(CELL_ENTRY_OF(rider_head[arcade_seat])));
    open_wall();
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
    uint8_t offset;

    count = (uint8_t)(item_ticks[arcade_seat] * RING_CELLS);
    do {
        --count;
        cursor_to_item();
        offset = RINGS[count] >> 4;
        grid_x += offset;
        grid_x -= CENTRE;
        offset = RINGS[count] & 0x0f;
        grid_y += offset;
        grid_y -= CENTRE;
        visit();
    } while (count & (RING_CELLS - 1));
}

/* A ghost leaves no wall of its own, until it mends the one that it passes through. */
void items_open_walls(void)
{
    switch (item_used[arcade_seat]) {
    case ITEM_SHOT:
        cursor_to_item();
        open_wall();
        break;
    case ITEM_GHOST:
        if (item_ticks[arcade_seat] > GHOST_DEPTH) {
            items_leave_gap();
        } else if (!rider_waits[arcade_seat]) {
            cursor_to_head();
            step_onward();
            open_wall();
        }
        break;
    case ITEM_BOMB:
        items_each_bombed_cell(open_wall);
        break;
    default:
        break;
    }
}
