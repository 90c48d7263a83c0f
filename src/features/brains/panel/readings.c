#include "features/brains/panel/readings.h"

#include "features/brains/network/brain.h"
#include "features/brains/panel/looks.h"

#include <string.h>

enum { VALUE_STEP = 16, MOTOR_STEP = 8, MOTOR_FLOOR = 0x80 - MOTOR_STEP * FULL_BAR / 2 };

uint8_t readings[READINGS];

static uint8_t move, direction, value;

uint8_t readings_mirror(uint8_t which)
{
    uint8_t mirrored = which;
    uint8_t turn = glance.heading[DIR_AHEAD];

    turn -= glance.heading[DIR_FAR];
    if ((turn & 2) && mirrored != DIR_AHEAD)
        mirrored ^= DIR_NEAR;
    return mirrored;
}

static void idle_arrows(void)
{
    value = 0;
    for (move = 0; move != MOVES; ++move) {
        (readings + READING_PICK)[move] = value;
        (readings + READING_MOVE)[move] = value;
        value += ARROW_STATES;
    }
}

void readings_clear(void)
{
    memset(readings, 0, sizeof readings);
    idle_arrows();
}

/* Only a move into a wall has no bar at all. */
static void take_motor(void)
{
    value = settle_strength(direction);
    if (value >= MOTOR_FLOOR + MOTOR_STEP * FULL_BAR)
        value = FULL_BAR;
    else if (value >= MOTOR_FLOOR)
        value = (uint8_t)((uint8_t)(value - MOTOR_FLOOR) / MOTOR_STEP + 1);
    else if (value)
        value = 1;
    (readings + READING_MOTOR)[move] = value;
}

/* A step for every 16 cells. Only a move into a wall, or one not searched, has no bar at all. */
static void take_value(void)
{
    value = brain_values[direction];
    if (value >= VALUE_STEP * FULL_BAR)
        value = FULL_BAR;
    else if (value)
        value = (uint8_t)(value / VALUE_STEP + 1);
    (readings + READING_VALUE)[move] = value;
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
    readings[READING_DEPTH] = brain_rounds;
    take_curve();
    for (move = 0; move != MOVES; ++move) {
        direction = readings_mirror(move);
        value = (glance.measure + MEASURE_RAY)[direction];
        (readings + READING_EYE)[move] = value;
        take_motor();
        take_value();
    }
    idle_arrows();
    move = readings_mirror(picked);
    if (settle_sweeps)
        ++(readings + READING_PICK)[move];
    move = readings_mirror(brain_move);
    ++(readings + READING_MOVE)[move];
    if (brain_move != brain_pick)
        ++(readings + READING_MOVE)[move];
}
