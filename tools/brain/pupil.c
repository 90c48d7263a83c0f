/*
 * Each whole weight has a real shadow that takes the small steps. Blame flows back through the
 * settled state, round the feedback loops too, as in recurrent backpropagation.
 */
#include "pupil.h"

#include "adam.h"

#include <string.h>

enum { PADDED = 40, BLAME_SWEEPS = 2, SAFE_POTENTIAL = 88 };

static const float LOG_ODDS = 1 / 6.F; /* for each step of a motor neuron's potential */
static const float EFFECT = 1 / 4.F;   /* of activity times weight on a potential */
static const float SLOPE = 1 / 2.F;    /* of activity against potential */
static const float LEAK = .03F;        /* stands in for the slope where that is 0 */
static const float WRAP_FEAR = .0005F;
static const float THRIFT = .000004F; /* an active neuron costs cycles */
static const float STICKINESS = .6F;  /* or a shadow near a half would flicker */

typedef struct {
    float sight[INPUTS][MAX_SEEING];
    float synapse[MAX_NEURONS][PADDED]; /* from, to */
    float bias[PADDED];
} Weights;

typedef union {
    Weights of;
    float all[sizeof(Weights) / sizeof(float)];
} Table;

Model pupil;

static Table shadow, slope, mean, square, whole;
static Table least, most; /* both 0 where there is no synapse */
static Adam adam;

static void round_weights(void)
{
    uint8_t *synapse = pupil.synapses;

    for (int i = 0; i != adam.count; ++i) {
        shadow.all[i] = fminf(fmaxf(shadow.all[i], least.all[i]), most.all[i]);
        whole.all[i] =
            fabsf(shadow.all[i] - whole.all[i]) > STICKINESS ? rintf(shadow.all[i]) : whole.all[i];
    }
    for (int neuron = 0; neuron != pupil.shape.neurons; ++neuron) {
        const uint8_t *target = model_targets(&pupil, neuron);

        pupil.bias[neuron] = (int8_t)whole.of.bias[neuron];
        for (int left = model_fan(&pupil, neuron); left; --left)
            *synapse++ = (uint8_t)(whole.of.synapse[neuron][*target++] + WEIGHT_ZERO);
        for (int input = model_inputs(&pupil, neuron); input--;)
            model_set_sight(&pupil, neuron, input, (int)whole.of.sight[input][neuron]);
    }
}

static void grow(const float *weight, float start, int bound)
{
    const long i = weight - shadow.all;

    shadow.all[i] = start;
    least.all[i] = (float)-bound;
    most.all[i] = (float)bound - 1;
}

void pupil_begin(int kind, Dice *dice)
{
    pupil = model_blank(kind);
    shadow = slope = mean = square = whole = least = most = (Table){0};
    adam =
        (Adam){shadow.all, slope.all, mean.all, square.all, sizeof shadow.all / sizeof(float), 0};
    for (int neuron = 0; neuron != pupil.shape.neurons; ++neuron) {
        grow(&shadow.of.bias[neuron], 6, SAFE_POTENTIAL);
        for (int input = 0; input != model_inputs(&pupil, neuron); ++input)
            grow(&shadow.of.sight[input][neuron], adam_scatter(dice, input < INPUT_RIM ? 2 : 1),
                 WEIGHT_ZERO);
        for (int i = 0; i != model_fan(&pupil, neuron); ++i) {
            const int target = model_targets(&pupil, neuron)[i];

            grow(&shadow.of.synapse[neuron][target], adam_scatter(dice, target > neuron ? 2.5F : 1),
                 WEIGHT_ZERO);
        }
    }
    round_weights();
}

void pupil_odds(float odds[MOTORS])
{
    const int strongest = settle_strength(settle_pick());
    float total = 0;

    for (uint8_t side = 0; side != MOTORS; ++side) {
        const int strength = settle_strength(side);

        odds[side] = strength ? expf((float)(strength - strongest) * LOG_ODDS) : 0;
        total += odds[side];
    }
    for (int side = 0; side != MOTORS; ++side)
        odds[side] /= total;
}

/* Finds the gain from each neuron's potential, a layer at a time from the motor neurons back. */
static void spread(const float direct[PADDED], const float gate[PADDED], float blame[PADDED])
{
    for (int layer = model_layer(&pupil, brain.neurons - 1); layer >= 0; --layer) {
        const int first = layer ? brain.layer_end[layer - 1] : 0;
        float fed[PADDED] = {0};

        for (int neuron = first; neuron != brain.layer_end[layer]; ++neuron)
            for (int to = 0; to != PADDED; ++to)
                fed[neuron] += whole.of.synapse[neuron][to] * blame[to];
        for (int neuron = first; neuron != brain.layer_end[layer]; ++neuron)
            blame[neuron] = direct[neuron] + gate[neuron] * EFFECT * fed[neuron];
    }
}

void pupil_blame(const float gain[MOTORS])
{
    float direct[PADDED] = {0};
    float gate[PADDED] = {0};
    float blame[PADDED] = {0};

    for (int neuron = 0; neuron != brain.neurons; ++neuron) {
        const float potential = (int8_t)neuron_potential[neuron];

        gate[neuron] = potential > 0 && potential < 2 * FULL_ACTIVITY + 2 ? SLOPE : LEAK;
        direct[neuron] =
            -WRAP_FEAR * copysignf(fmaxf(fabsf(potential) - SAFE_POTENTIAL, 0), potential);
        direct[neuron] -= neuron_activity[neuron] ? THRIFT : 0;
    }
    for (int side = 0; side != MOTORS; ++side)
        direct[brain.neurons - MOTORS + side] += gain[side] * LOG_ODDS;
    for (int sweep = 0; sweep != BLAME_SWEEPS; ++sweep)
        spread(direct, gate, blame);
    for (int to = 0; to != PADDED; ++to)
        slope.of.bias[to] += blame[to];
    for (int from = 0; from != brain.neurons; ++from)
        for (int to = 0; to != PADDED; ++to)
            slope.of.synapse[from][to] += EFFECT * (float)neuron_activity[from] * blame[to];
    for (int i = 0; i != glance.lit; ++i) {
        float *row = slope.of.sight[glance.input[i]];

        for (int to = 0; to != MAX_SEEING; ++to)
            row[to] += blame[to];
    }
}

void pupil_learn(float rate)
{
    adam_step(&adam, rate);
    round_weights();
}
