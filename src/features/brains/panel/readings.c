#include "features/brains/panel/readings.h"

#include "features/brains/network/brain.h"
#include "features/brains/panel/looks.h"

#include <string.h>

enum { MOTOR_STEP = 8, MOTOR_FLOOR = 0x80 - MOTOR_STEP * FULL_BAR / 2 };

uint8_t readings[READINGS];

static uint8_t way, side, value;

uint8_t readings_mirror(uint8_t which)
{
    uint8_t mirrored = which;
    uint8_t turn = glance.heading[SIDE_AHEAD];

    turn -= glance.heading[SIDE_FAR];
    if ((turn & 2) && mirrored != SIDE_AHEAD)
        mirrored ^= SIDE_NEAR;
    return mirrored;
}

static void idle_arrows(void)
{
    value = 0;
    for (way = 0; way != WAYS; ++way) {
        (readings + READING_PICK)[way] = value;
        (readings + READING_MOVE)[way] = value;
        value += ARROW_STATES;
    }
}

void readings_clear(void)
{
    memset(readings, 0, sizeof readings);
    idle_arrows();
}

/* Only a way into a wall has no bar at all. */
static void take_motor(void)
{
    value = settle_strength(side);
    if (value >= MOTOR_FLOOR + MOTOR_STEP * FULL_BAR)
        value = FULL_BAR;
    else if (value >= MOTOR_FLOOR)
        value = (uint8_t)((uint8_t)(value - MOTOR_FLOOR) / MOTOR_STEP + 1);
    else if (value)
        value = 1;
    (readings + READING_MOTOR)[way] = value;
}

/* A step for each doubling. */
static void take_worth(void)
{
    uint8_t cells = brain_worth[side];

    value = 0;
    if (cells)
        for (value = FULL_BAR; cells < 0x80; cells <<= 1)
            --value;
    (readings + READING_WORTH)[way] = value;
}

static void take_curve(void)
{
    uint8_t sweep = settle_sweeps;
    uint8_t feedback = 0;

    memset(readings + READING_CURVE, 0, MAX_SWEEPS);
    while (sweep) {
        readings[READING_FEEDBACK] = feedback;
        --sweep;
        value = settle_curve[sweep];
        if (value > feedback)
            feedback = value;
        ++value;
        value >>= 1;
        (readings + READING_CURVE)[sweep] = value;
    }
}

void readings_take(uint8_t pick)
{
    const uint8_t picked = pick;

    memcpy(readings + READING_ACTIVITY, neuron_activity, MAX_NEURONS);
    readings[READING_FEEDBACK] = 0;
    take_curve();
    for (way = 0; way != WAYS; ++way) {
        side = readings_mirror(way);
        value = (glance.gauge + GAUGE_RAY)[side];
        (readings + READING_EYE)[way] = value;
        take_motor();
        take_worth();
    }
    idle_arrows();
    way = readings_mirror(picked);
    if (settle_sweeps)
        ++(readings + READING_PICK)[way];
    way = readings_mirror(brain_move);
    ++(readings + READING_MOVE)[way];
    if (brain_move != brain_pick)
        ++(readings + READING_MOVE)[way];
}
