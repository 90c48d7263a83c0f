#include "person.h"

#include "ai/ai.h"
#include "game/grid.h"

static uint16_t dice;

void person_seed(uint16_t seed)
{
    dice = seed;
}

static uint8_t roll(void)
{
    dice = (uint16_t)(dice * 25173U + 13849U);
    return (uint8_t)(dice >> 8);
}

static uint8_t is_blocked(uint8_t seat, Heading heading)
{
    grid_x = rider_x[seat];
    grid_y = rider_y[seat];
    grid_step(heading);
    return grid_get() != CELL_FLOOR;
}

static Intent choose(uint8_t seat)
{
    const uint8_t whim = roll();
    Intent intent = rider_heading[seat];
    uint8_t tries;

    if (roll() < 40)
        intent = roll() >> 6;
    for (tries = whim == 255 ? 0 : 8; tries && is_blocked(seat, intent); --tries)
        intent = roll() >> 6;
    if (whim < 80)
        intent |= INTENT_BOOST;
    if (!(whim & (rules.mode == MODE_ARCADE ? 7 : 31)))
        intent |= INTENT_TELEPORT;
    return intent;
}

void person_steer(void)
{
    uint8_t seat;
    Intent intent;

    for (seat = 0; seat != rules.riders; ++seat) {
        if (ai_level[seat] == LEVEL_PERSON && (rider_alive[seat] || rules.mode == MODE_ARCADE)) {
            intent = choose(seat);
            rider_intent[seat] = intent;
        }
    }
}
