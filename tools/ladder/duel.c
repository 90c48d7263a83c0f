#include "duel.h"

#include "ai/ai.h"
#include "game/arena.h"
#include "game/match.h"

#include <stdlib.h>

enum { NEAREST_START = 3, FURTHEST_START = 8, BLOCK_SIDE = 3, START_CLEARANCE = 2 };

const int TICK_MS[SPEEDS] = {200, 160, 120, 80, 133};

Speed duel_speed = SPEED_NORMAL;

static void point_at(Spot spot, int seat)
{
    grid_x = (uint8_t)(seat ? arena_width + 1 - spot.x : spot.x);
    grid_y = (uint8_t)(seat ? arena_height + 1 - spot.y : spot.y);
}

static bool is_near_a_start(void)
{
    for (int seat = 0; seat != DUELLISTS; ++seat)
        if (abs(grid_x - rider_x[seat]) + abs(grid_y - rider_y[seat]) <= START_CLEARANCE)
            return true;
    return false;
}

static void raise_blocks(Dice *dice)
{
    const int width = dice_between(dice, 1, BLOCK_SIDE);
    const int height = dice_between(dice, 1, BLOCK_SIDE);
    const int left = dice_between(dice, 1, arena_width + 1 - width);
    const int top = dice_between(dice, 1, arena_height + 1 - height);

    for (int cell = 0; cell != width * height; ++cell) {
        for (int seat = 0; seat != DUELLISTS; ++seat) {
            point_at((Spot){left + cell % width, top + cell / width}, seat);
            if (!is_near_a_start())
                grid_put(CELL_OBSTACLE);
        }
    }
}

void duel_begin(Ground ground, Dice *dice)
{
    const int margin = ground.height / 4;
    const int furthest = ground.width * 2 / 5;
    const int x =
        dice_between(dice, NEAREST_START, furthest < FURTHEST_START ? furthest : FURTHEST_START);
    const int y = dice_between(dice, margin + 1, ground.height - margin);
    const Heading heading = (Heading)dice_between(dice, NORTH, SOUTH);

    rules = (Rules){.mode = MODE_CLASSIC, .speed = duel_speed, .riders = DUELLISTS};
    match_begin((uint16_t)dice_throw(dice, UINT16_MAX));
    arena_open((uint8_t)ground.width, (uint8_t)ground.height);
    for (uint8_t seat = 0; seat != DUELLISTS; ++seat) {
        point_at((Spot){x, y}, seat);
        rider_spawn(seat, seat ? REVERSE_OF(heading) : heading);
    }
    for (int pair = 0; pair != ground.blocks; ++pair)
        raise_blocks(dice);
    round_begin();
    ai_begin_round();
}

void duel_tick(Bitboard *floor)
{
    round_tick();
    for (int seat = 0; seat != DUELLISTS; ++seat)
        if (rider_alive[seat])
            bitboard_flip(floor, (Spot){rider_x[seat], rider_y[seat]});
}
