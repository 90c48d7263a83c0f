#include "features/arcade/rules/border.h"

#include "game/arena.h"

uint8_t border_x[MAX_RIDERS], border_y[MAX_RIDERS];

static void cursor_to_rider(void)
{
    grid_x = border_x[arcade_seat];
    grid_y = border_y[arcade_seat];
}

static void rider_to_cursor(void)
{
    border_x[arcade_seat] = grid_x;
    border_y[arcade_seat] = grid_y;
}

void border_join(void)
{
    cursor_to_head();
    switch (rider_heading[arcade_seat]) {
    case NORTH:
        grid_y = 0;
        break;
    case EAST:
        grid_x = arena_width + 1;
        break;
    case SOUTH:
        grid_y = arena_height + 1;
        break;
    default:
        grid_x = 0;
    }
    rider_to_cursor();
    item_start(ITEM_RELOAD);
}

Heading border_inward(void)
{
    cursor_to_rider();
    if (!grid_x)
        return EAST;
    if (!grid_y)
        return SOUTH;
    return grid_x > arena_width ? WEST : NORTH;
}

static void ride(void)
{
    cursor_to_rider();
    grid_step(rider_intent[arcade_seat] & INTENT_HEADING);
    if (!arena_has_cursor() && grid_x <= (uint8_t)(arena_width + 1) &&
        grid_y <= (uint8_t)(arena_height + 1))
        rider_to_cursor();
}

/* A mark that leaves the floor costs nothing: it can be thrown again at once. */
static void fly_mark(void)
{
    cursor_to_item();
    grid_step(item_heading[arcade_seat]);
    item_to_cursor();
    if (!arena_has_cursor())
        item_start(ITEM_NONE);
}

static void throw_mark(void)
{
    const Heading inward = border_inward();

    item_heading[arcade_seat] = inward;
    item_to_cursor();
    item_start(ITEM_THROW);
    arcade_news = ITEM_THROW;
    fly_mark();
}

static void drop_block(void)
{
    cursor_to_item();
    if (grid_get() == CELL_FLOOR && !cursor_is_near_head(BLOCK_CLEARANCE)) {
        grid_change(CELL_OBSTACLE);
        arcade_news = NEWS_THUD;
    }
    item_start(ITEM_RELOAD);
}

void border_play(void)
{
    const Intent fires = rider_intent[arcade_seat] & INTENT_FIRE;

    if (rider_intent[arcade_seat] & INTENT_RIDE)
        ride();
    switch (item_used[arcade_seat]) {
    case ITEM_NONE:
        if (fires)
            throw_mark();
        break;
    case ITEM_THROW:
        if (fires) {
            item_start(ITEM_BLOCK);
            arcade_news = ITEM_THROW;
        } else {
            fly_mark();
        }
        break;
    case ITEM_BLOCK:
        if (item_ticks[arcade_seat] == 1)
            drop_block();
        break;
    default:
        break;
    }
}
