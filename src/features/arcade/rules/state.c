#include "features/arcade/rules/state.h"

#include "game/grid.h"
#include "game/match.h"

Item item_used[MAX_RIDERS];
uint8_t item_ticks[MAX_RIDERS];
uint8_t item_x[MAX_RIDERS], item_y[MAX_RIDERS];
Heading item_heading[MAX_RIDERS];
uint8_t arcade_news;
DEFINE_HOT(uint8_t, arcade_seat);

static uint16_t dice;

void cursor_to_head(void)
{
    grid_x = rider_x[arcade_seat];
    grid_y = rider_y[arcade_seat];
}

void cursor_to_item(void)
{
    grid_x = item_x[arcade_seat];
    grid_y = item_y[arcade_seat];
}

void item_to_cursor(void)
{
    item_x[arcade_seat] = grid_x;
    item_y[arcade_seat] = grid_y;
}

void item_start(Item item)
{
    /* By Item. */
    static const uint8_t TICKS[] = {0, IN_FLIGHT, 24, BOMB_RINGS, 10, 24, IN_FLIGHT, 8, 20};
    const Item started = item;
    const uint8_t ticks = TICKS[started];

    item_used[arcade_seat] = started;
    item_ticks[arcade_seat] = ticks;
}

uint8_t cursor_is_on_wall(void)
{
    Cell cell = grid_get();
    Heading exit;

    if (cell < CELL_OBSTACLE)
        return 0;
    if (cell < CELL_TRAIL || cell >= CELL_BURNT)
        return 1;
    exit = cell;
    cell >>= 2;
    cell -= exit;
    cell += 2; /* a head's exit is two quarter turns from its entry */
    return cell & CELL_EXIT;
}

uint8_t cursor_is_near_head(uint8_t reach)
{
    const uint8_t half = reach;
    uint8_t span = half;
    uint8_t seat;
    uint8_t offset;

    span += half;
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        if (!rider_alive[seat] || seat == arcade_seat)
            continue;
        offset = rider_x[seat];
        offset -= grid_x;
        offset += half;
        if (offset > span)
            continue;
        offset = rider_y[seat];
        offset -= grid_y;
        offset += half;
        if (offset <= span)
            return 1;
    }
    return 0;
}

void dice_seed(void)
{
    dice = match_seed;
    (void)dice_roll();
    dice += match_rounds;
    (void)dice_roll();
}

uint8_t dice_roll(void)
{
    dice = (uint16_t)(dice * 25173U + 13849U);
    return (uint8_t)(dice >> 8);
}
