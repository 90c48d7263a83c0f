/*
 * The C library's exp and log round differently from one machine to the next, and one bit is enough
 * to send a training run elsewhere. These use only IEEE arithmetic, which rounds alike everywhere.
 */
#ifndef TRAIN_MATHS_H
#define TRAIN_MATHS_H

#include "../ladder/dice.h"

#include <math.h>

static inline float maths_clamp(float value, float least, float most)
{
    return fminf(fmaxf(value, least), most);
}

/* To one part in 10,000. Powers beyond 20 either way count as 20. */
static inline float maths_exp(float power)
{
    const float small = maths_clamp(power, -20, 20) / 256;
    float result = 1 + small * (1 + small * (1 / 2.F + small * (1 / 6.F + small / 24)));

    for (int squarings = 8; squarings; --squarings)
        result *= result;
    return result;
}

static inline float maths_tanh(float value)
{
    return 1 - 2 / (maths_exp(2 * value) + 1);
}

/* Evenly between -reach and reach. */
static inline float maths_scatter(Dice *dice, float reach)
{
    return reach * (float)dice_between(dice, -1000, 1000) / 1000;
}

#endif
