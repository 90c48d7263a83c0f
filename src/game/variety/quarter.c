#include "game/variety/quarter.h"

#include "game/arena.h"
#include "game/match.h"

static uint16_t dice;

void quarter_seed(uint8_t round_number)
{
    dice = (uint16_t)(round_number * 0x9e37U + match_seed);
}

uint8_t quarter_throw(uint8_t sides)
{
    dice = (uint16_t)(dice * 25173U + 13849U);
    dice ^= dice >> 8;
    return (uint8_t)((uint16_t)(dice >> 4) % sides);
}

void quarter_flip_x(void)
{
    grid_x = (uint8_t)(arena_width + 1 - grid_x);
}

void quarter_flip_y(void)
{
    grid_y = (uint8_t)(arena_height + 1 - grid_y);
}

void quarter_find_start(void)
{
    grid_x = rider_x[0];
    grid_y = rider_y[0];
    if (grid_x > arena_width >> 1)
        quarter_flip_x();
    if (grid_y > arena_height >> 1)
        quarter_flip_y();
}
