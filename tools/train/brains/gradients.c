/*
 * Each whole weight has a real shadow that takes the small steps. The gradient flows back through
 * the sweeps, last to first, as in backpropagation through time.
 */
#include "gradients.h"

#include "../adam.h"

#include <stdbool.h>

enum { PADDED = 40, FAINT = 1, SAFE_POTENTIAL = 88, WINNING_STRENGTH = 128 + 20 };

static const float LOG_ODDS = 1 / 10.F; /* for each step of a motor neuron's potential */
static const float EFFECT = 1 / 4.F;    /* of activity times weight on a potential */
static const float SLOPE = 1 / 2.F;     /* of activity against potential */
static const float LEAK = .03F;         /* stands in for the slope where that is 0 */
static const float WRAP_FEAR = .0005F;
static const float LIFT = .000005F;   /* of all three motor neurons, so that the winner is active */
static const float THRIFT = .000002F; /* a neuron that wakes costs cycles */
static const float STICKINESS = .6F;  /* or a shadow near a half would flicker */

/*
 * The cost of a change after the second sweep rises and falls, to hold the mean sweeps to a goal.
 */
static const float LEAST_LATE_CHANGE = .000002F, MOST_LATE_CHANGE = .0001F,
                   LATE_CHANGE_PACE = .00001F;

typedef struct {
    int first_relay; /* from here on, layer 1 hears feedback and feeds the motors */
    float forward_pace, feedback_pace; /* slow: a synapse carries four times what an input does */
    float sweeps;                      /* the goal */
} Tuning;

static const Tuning TUNINGS[BRAIN_KINDS] = {{0, .2F, .5F, 3.5F}, {12, .2F, .2F, 3.3F}};

typedef struct {
    float sight[INPUTS][MAX_SEEING];
    float synapse[MAX_NEURONS][PADDED]; /* to, from */
    float bias[PADDED];
} Weights;

typedef union {
    Weights of;
    float all[sizeof(Weights) / sizeof(float)];
} Table;

Model trainee;

static Tuning tuning;
static float late_change_cost, excess_sweeps;
static Table shadow, slope, mean, square, pace, whole;
static Table least, most; /* both 0 where there is no synapse */
static Adam adam;
static float history[1 + MAX_SWEEPS][PADDED]; /* the activities at rest, and after each sweep */

static void round_weights(void)
{
    uint8_t *synapse = trainee.synapses;

    for (int i = 0; i != adam.count; ++i) {
        shadow.all[i] = fminf(fmaxf(shadow.all[i], least.all[i]), most.all[i]);
        whole.all[i] =
            fabsf(shadow.all[i] - whole.all[i]) > STICKINESS ? rintf(shadow.all[i]) : whole.all[i];
    }
    for (int neuron = 0; neuron != trainee.shape.neurons; ++neuron) {
        const uint8_t *target = model_targets(&trainee, neuron);

        trainee.bias[neuron] = (int8_t)whole.of.bias[neuron];
        for (int left = model_fan(&trainee, neuron); left; --left)
            *synapse++ = (uint8_t)(whole.of.synapse[*target++][neuron] + WEIGHT_ZERO);
        for (int input = model_inputs(&trainee, neuron); input--;)
            model_set_sight(&trainee, neuron, input, (int)whole.of.sight[input][neuron]);
    }
}

static void add_weight(const float *weight, float start, int bound, float its_pace)
{
    const long i = weight - shadow.all;

    shadow.all[i] = start;
    pace.all[i] = its_pace;
    least.all[i] = (float)-bound;
    most.all[i] = (float)(bound == WEIGHT_ZERO ? MOST_WEIGHT : bound);
}

/*
 * Given a way round the feedback, learning takes it and lets the feedback wither. So of layer 1
 * only the relays feed the motor neurons, and the last layer feeds them faintly.
 */
static void add_synapse(int from, int to, Dice *dice)
{
    const int seeing = trainee.shape.layer_end[0];
    const bool to_motor = to >= trainee.shape.neurons - MOTORS;
    const bool from_relay = from >= tuning.first_relay && from < seeing;
    float reach = to_motor == from_relay ? 4 : 1;

    if (to_motor && from < tuning.first_relay)
        return;
    if (to < from && to >= seeing)
        reach = 2;
    add_weight(&shadow.of.synapse[to][from], maths_scatter(dice, reach),
               to_motor && !from_relay ? FAINT : WEIGHT_ZERO,
               to > from ? tuning.forward_pace : tuning.feedback_pace);
}

void gradients_begin(int kind, Dice *dice)
{
    trainee = model_blank(kind);
    tuning = TUNINGS[kind];
    late_change_cost = MOST_LATE_CHANGE / 3;
    shadow = slope = mean = square = pace = whole = least = most = (Table){0};
    adam = (Adam){shadow.all, slope.all, mean.all,
                  square.all, pace.all,  sizeof shadow.all / sizeof(float),
                  0};
    for (int neuron = 0; neuron != trainee.shape.neurons; ++neuron) {
        add_weight(&shadow.of.bias[neuron], 6, SAFE_POTENTIAL, 1);
        for (int input = 0; input != model_inputs(&trainee, neuron); ++input)
            add_weight(&shadow.of.sight[input][neuron],
                       maths_scatter(dice, input < INPUT_RIM ? 2 : 1), WEIGHT_ZERO, 1);
        for (int i = 0; i != model_fan(&trainee, neuron); ++i)
            add_synapse(neuron, model_targets(&trainee, neuron)[i], dice);
    }
    round_weights();
}

void gradients_adopt(const Model *model)
{
    const uint8_t *synapse = model->synapses;

    for (int neuron = 0; neuron != model->shape.neurons; ++neuron) {
        const uint8_t *target = model_targets(model, neuron);

        shadow.of.bias[neuron] = model->bias[neuron];
        for (int left = model_fan(model, neuron); left; --left)
            shadow.of.synapse[*target++][neuron] = (float)(*synapse++ - WEIGHT_ZERO);
        for (int input = model_inputs(model, neuron); input--;)
            shadow.of.sight[input][neuron] = (float)model_sight(model, neuron, input);
    }
    round_weights();
}

void gradients_settle(float logits[MOTORS])
{
    settle_restart();
    for (bool restless = true; restless;) {
        restless = settle_step();
        for (int neuron = 0; neuron != brain.neurons; ++neuron)
            history[settle_sweeps][neuron] = neuron_activity[neuron];
    }
    for (uint8_t direction = 0; direction != MOTORS; ++direction)
        logits[direction] = (float)(settle_strength(direction) - WINNING_STRENGTH) * LOG_ODDS;
}

/* The gain from each neuron's activity, and from its potential over all the sweeps. */
typedef struct {
    float activity[PADDED], potential[PADDED];
} Gains;

/* Passes the gain from a potential on to the activities that fed it, and to their synapses. */
static void propagate(Gains *restrict gains, int to, float gain, const float *restrict fed)
{
    gains->potential[to] += gain;
    for (int from = 0; from != PADDED; ++from) {
        gains->activity[from] += EFFECT * gain * whole.of.synapse[to][from];
        slope.of.synapse[to][from] += EFFECT * gain * fed[from];
    }
}

/* Undoes a sweep, a layer at a time. No layer feeds itself. */
static void propagate_sweep(Gains *gains, int sweep)
{
    const float *before = history[sweep - 1];
    const float *after = history[sweep];
    const float cost = sweep == 1 ? THRIFT : sweep == 2 ? 0 : late_change_cost;

    for (int layer = model_layer(&trainee, brain.neurons - 1); layer >= 0; --layer) {
        const int first = layer ? brain.layer_end[layer - 1] : 0;
        const int end = brain.layer_end[layer];
        float fed[PADDED];
        float gain[PADDED];

        if (!model_fan(&trainee, first))
            continue;
        for (int n = 0; n != PADDED; ++n) {
            const float late_change =
                cost * (float)((after[n] > before[n]) - (after[n] < before[n]));
            const float gate = after[n] > 0 && after[n] < FULL_ACTIVITY ? SLOPE : LEAK;

            fed[n] = n < first ? after[n] : before[n];
            gain[n] = gate * (gains->activity[n] - late_change);
            gains->activity[n] = n >= first && n < end ? late_change : gains->activity[n];
        }
        for (int to = first; to != end; ++to)
            propagate(gains, to, gain[to], fed);
    }
}

void gradients_add(const float gain[MOTORS])
{
    const float *settled = history[settle_sweeps];
    const float lift = LIFT * (float)(WINNING_STRENGTH - settle_strength(settle_pick()));
    Gains gains = {0};

    for (int direction = 0; direction != MOTORS; ++direction)
        propagate(&gains, brain.neurons - MOTORS + direction, gain[direction] * LOG_ODDS + lift,
                  settled);
    for (int neuron = 0; neuron != brain.neurons; ++neuron) {
        const float potential = (int8_t)neuron_potential[neuron];
        const float excess = fabsf(potential) - SAFE_POTENTIAL;

        if (excess > 0)
            propagate(&gains, neuron, -WRAP_FEAR * copysignf(excess, potential), settled);
    }
    excess_sweeps += (float)settle_sweeps - tuning.sweeps;
    for (int sweep = settle_sweeps; sweep; --sweep)
        propagate_sweep(&gains, sweep);
    for (int to = 0; to != PADDED; ++to)
        slope.of.bias[to] += gains.potential[to];
    for (int i = 0; i != glance.lit; ++i) {
        float *row = slope.of.sight[glance.input[i]];

        for (int to = 0; to != MAX_SEEING; ++to)
            row[to] += gains.potential[to];
    }
}

void gradients_apply(float rate)
{
    late_change_cost *= 1 + LATE_CHANGE_PACE * excess_sweeps;
    late_change_cost = fminf(fmaxf(late_change_cost, LEAST_LATE_CHANGE), MOST_LATE_CHANGE);
    excess_sweeps = 0;
    adam_step(&adam, rate);
    round_weights();
}
