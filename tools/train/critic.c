#include "critic.h"

#include "adam.h"

enum { UNITS = 48, OUTPUT_ROW = CRITIC_OWN_INPUTS + HINTS * HINT_VALUES, ROWS };

typedef union {
    float row[ROWS][UNITS];
    float all[ROWS * UNITS];
} Table;

static Table weight, slope, mean, square, pace;
static Adam adam;

void critic_add_hints(CriticInputs *inputs, const int hints[HINTS])
{
    for (int i = 0; i != HINTS; ++i)
        inputs->input[inputs->lit++] = (uint16_t)(CRITIC_OWN_INPUTS + i * HINT_VALUES + hints[i]);
}

void critic_begin(Dice *dice)
{
    adam = (Adam){weight.all, slope.all, mean.all, square.all, pace.all, ROWS * UNITS, 0};
    for (int i = 0; i != adam.count; ++i) {
        weight.all[i] = maths_scatter(dice, .06F);
        pace.all[i] = 1;
    }
}

static float guess(const CriticInputs *inputs, float *restrict unit)
{
    float sum = 0;

    for (int i = 0; i != inputs->lit; ++i)
        for (int u = 0; u != UNITS; ++u)
            unit[u] += weight.row[inputs->input[i]][u];
    for (int u = 0; u != UNITS; ++u)
        unit[u] = fmaxf(unit[u], 0);
    for (int u = 0; u != UNITS; ++u)
        sum += unit[u] * weight.row[OUTPUT_ROW][u];
    return sum;
}

float critic_guess(const CriticInputs *inputs)
{
    float unit[UNITS] = {0};

    return guess(inputs, unit);
}

void critic_add_gradients(const CriticInputs *inputs, float truth)
{
    float unit[UNITS] = {0};
    const float error = truth - guess(inputs, unit);

    for (int u = 0; u != UNITS; ++u) {
        slope.row[OUTPUT_ROW][u] += error * unit[u];
        unit[u] = unit[u] > 0 ? error * weight.row[OUTPUT_ROW][u] : 0;
    }
    for (int i = 0; i != inputs->lit; ++i)
        for (int u = 0; u != UNITS; ++u)
            slope.row[inputs->input[i]][u] += unit[u];
}

void critic_learn(float rate)
{
    adam_step(&adam, rate);
}
