#include "features/brains/network/settle.h"

uint8_t settle_sweeps;
uint8_t settle_curve[MAX_SWEEPS];

void settle_restart(void)
{
    neurons_wake();
    settle_sweeps = 0;
}

uint8_t settle_step(void)
{
    const uint8_t largest = neurons_sweep();

    settle_curve[settle_sweeps] = largest;
    ++settle_sweeps;
    return largest > SETTLED && settle_sweeps != MAX_SWEEPS && neurons_work < NEURONS_WORK_CAP;
}

void settle_run(void)
{
    settle_restart();
    while (settle_step()) {
    }
}

uint8_t settle_strength(uint8_t direction)
{
    uint8_t neuron = direction;
    uint8_t strength;

    if (!(glance.measure + MEASURE_RAY)[neuron])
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
    uint8_t pick = DIR_AHEAD;

    if (settle_strength(DIR_FAR) > settle_strength(DIR_AHEAD))
        pick = DIR_FAR;
    if (settle_strength(DIR_NEAR) > settle_strength(pick))
        pick = DIR_NEAR;
    return pick;
}
