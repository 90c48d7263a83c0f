#include "brain/settle.h"

/* The prices are the deep brain's. */
#define LOOK_WORK WORK(19200) /* in the mean, with the waking's fixed cost */
#define INPUT_WORK WORK(432)
#define RIM_INPUT_WORK WORK(96)
#define SWEEP_WORK WORK(2208)
#define FIRE_WORK WORK(528)

uint8_t settle_sweeps;
uint8_t settle_curve[MAX_SWEEPS];
Work settle_work;

void settle_restart(void)
{
    neurons_wake();
    settle_sweeps = 0;
    settle_work = (Work)(glance.lit * RIM_INPUT_WORK + LOOK_WORK);
    settle_work += (Work)(glance.lit_within_rim * (INPUT_WORK - RIM_INPUT_WORK));
}

uint8_t settle_step(void)
{
    const uint8_t largest = neurons_sweep();

    settle_curve[settle_sweeps] = largest;
    ++settle_sweeps;
    settle_work += (Work)(neurons_fired * FIRE_WORK + SWEEP_WORK);
    return largest > SETTLED && settle_sweeps != MAX_SWEEPS && settle_work < SETTLE_WORK_CAP;
}

void settle_run(void)
{
    settle_restart();
    while (settle_step()) {
    }
}

uint8_t settle_strength(uint8_t side)
{
    uint8_t neuron = side;
    uint8_t strength;

    if (!(glance.gauge + GAUGE_RAY)[neuron])
        return 0;
    neuron += brain.neurons;
    neuron -= MOTORS;
    if (neuron == neuron_silenced)
        return 0;
    strength = neuron_potential[neuron] ^ 0x80;
    if (!strength)
        ++strength;
    return strength;
}

uint8_t settle_pick(void)
{
    uint8_t pick = SIDE_AHEAD;

    if (settle_strength(SIDE_FAR) > settle_strength(SIDE_AHEAD))
        pick = SIDE_FAR;
    if (settle_strength(SIDE_NEAR) > settle_strength(pick))
        pick = SIDE_NEAR;
    return pick;
}
