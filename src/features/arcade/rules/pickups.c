#include "features/arcade/rules/pickups.h"

#include "game/arena.h"
#include "game/round.h"

#include <string.h>

enum { WAVE_TURNS = 30, FIRST_TURNS = 2, INSET = 3 };

Item wave_item[WAVES];
uint8_t wave_turns[WAVES];
uint8_t pickup_x[PICKUPS], pickup_y[PICKUPS];

static uint8_t wave, pickup;
static Item last_item;

void pickups_begin(void)
{
    memset(pickup_x, 0, sizeof pickup_x);
    wave_item[0] = wave_item[1] = last_item = ITEM_NONE;
    wave_turns[0] = FIRST_TURNS;
    wave_turns[1] = FIRST_TURNS + WAVE_TURNS / 2;
}

void pickups_collect(void)
{
    Cell cell;
    Item item;

    for (pickup = 0; pickup != PICKUPS; ++pickup) {
        grid_x = pickup_x[pickup];
        if (!grid_x)
            continue;
        grid_y = pickup_y[pickup];
        cell = grid_get();
        if (cell == CELL_FLOOR)
            continue;
        pickup_x[pickup] = 0;
        item = wave_item[pickup >> 2];
        if (item && cell >= CELL_TRAIL) {
            cell = CELL_OWNER_OF(cell);
            item_held[cell] = item;
            arcade_news = NEWS_TAKEN;
        }
    }
}

/*
 * One to four places on among the kinds that are switched on, so of five none comes twice running.
 */
static void choose_item(void)
{
    static const uint8_t SWITCH[1 + PICKUP_KINDS] = {0, 0x01, 0x02, 0x04, 0x08, 0x10};
    uint8_t places = dice_roll() >> 6;

    do {
        do {
            if (last_item == PICKUP_KINDS)
                last_item = ITEM_NONE;
            ++last_item;
        } while (!(rules.pickups & SWITCH[last_item]));
    } while (places--);
}

static void mirror_across(void)
{
    uint8_t x = arena_width;

    x -= grid_x;
    grid_x = x;
    ++grid_x;
}

/* Returns 0 if one of the four cells is not free. */
static uint8_t place_wave(void)
{
    uint8_t y = dice_roll();

    grid_x = (y >> 4) + INSET;
    grid_y = (y & 7) + INSET;
    if (!arena_has_cursor())
        return 0;
    if (grid_x > arena_width >> 1)
        mirror_across();
    pickup = wave ? WAVE_SIZE : 0;
    do {
        if (grid_get() != CELL_FLOOR)
            return 0;
        pickup_x[pickup] = grid_x;
        pickup_y[pickup] = grid_y;
        mirror_across();
        if (pickup & WAVE_RIGHT) {
            y = arena_height;
            y -= grid_y;
            grid_y = y;
            ++grid_y;
        }
        ++pickup;
    } while (pickup & (WAVE_SIZE - 1));
    return 1;
}

void pickups_renew(void)
{
    wave = (uint8_t)round_ticks & 1;
    if (wave_turns[wave]) {
        --wave_turns[wave];
        if (!wave_turns[wave])
            wave_item[wave] = ITEM_NONE;
    } else if (rules.pickups && place_wave()) {
        choose_item();
        wave_item[wave] = last_item;
        wave_turns[wave] = WAVE_TURNS;
    }
}
