/* Gradient ascent by Adam. */
#ifndef TRAIN_ADAM_H
#define TRAIN_ADAM_H

#include "maths.h"

typedef struct {
    float *value, *slope, *mean, *square;
    const float *pace; /* by value: its share of the rate */
    int count, steps;
} Adam;

/* Steps every value up its slope, and zeroes the slope. One far steeper than usual is clipped. */
static inline void adam_step(Adam *adam, float rate)
{
    const float stride = rate * sqrtf(1 - maths_exp(-.005F * (float)++adam->steps));
    const float allowance = adam->steps < 200 ? 1e9F : 1e-4F;
    const float trickle = 1e-15F; /* keeps idle means from decaying into slow subnormal numbers */

    for (int i = 0; i != adam->count; ++i) {
        const float steepest = 3 * sqrtf(adam->square[i]) + allowance;
        const float clipped = maths_clamp(adam->slope[i], -steepest, steepest) + trickle;

        adam->mean[i] += .1F * (clipped - adam->mean[i]);
        adam->square[i] += .005F * (clipped * clipped - adam->square[i]);
        adam->value[i] += stride * adam->pace[i] * adam->mean[i] / sqrtf(adam->square[i] + 1e-10F);
        adam->slope[i] = 0;
    }
}

#endif
