/* The twin of platform/6502/neurons.s. */
#include "features/brains/network/neurons.h"

#include <string.h>

/* The kernel's cycles, as Work. */
#define PAIR_WORK(inputs) (3 * (inputs) + 1)
#define FIRE_WORK(synapses) (2 * (synapses) + (synapses) / 4 + 10)
#define SWEEP_WORK(neurons) (3 * (neurons) + 4)

void neurons_wake(void)
{
    const uint8_t *sight = brain.sight;
    uint8_t neuron;
    uint8_t lit;
    uint8_t index;
    uint8_t even;
    uint8_t odd;

    memcpy(neuron_potential, brain.bias, brain.neurons);
    memset(neuron_activity, 0, brain.neurons);
    neurons_work = (Work)(2 * brain.neurons);
    for (neuron = 0; neuron != brain.layer_end[0]; neuron += 2) {
        lit = neuron < brain.rim_neurons ? glance.lit : glance.lit_within_rim;
        even = odd = (uint8_t)(0U - lit * WEIGHT_ZERO);
        for (index = 0; index != lit; ++index) {
            even += sight[glance.input[index]] & 0x0f;
            odd += sight[glance.input[index]] >> 4;
        }
        neurons_work += (Work)PAIR_WORK(lit);
        neuron_potential[neuron] += even;
        neuron_potential[neuron + 1] += odd;
        sight += neuron < brain.rim_neurons ? INPUTS : INPUT_RIM;
    }
}

static uint8_t aim_of(uint8_t neuron)
{
    const uint8_t potential = neuron_potential[neuron];

    if (potential > INT8_MAX || neuron == neuron_silenced)
        return 0;
    return potential > 2 * FULL_ACTIVITY ? FULL_ACTIVITY : potential >> 1;
}

static void fire(const uint8_t *weight, uint8_t layer, uint8_t change, uint8_t rising)
{
    const int8_t *const effects = SYNAPSE_EFFECT + change * 16;
    const uint8_t end = brain.first_target[layer + 1];
    uint8_t index;
    uint8_t effect;

    for (index = brain.first_target[layer]; index != end; ++index) {
        effect = (uint8_t)effects[*weight++];
        if (!rising)
            effect = (uint8_t)-effect;
        neuron_potential[brain.target[index]] += effect;
    }
    neurons_work += (Work)FIRE_WORK(end - brain.first_target[layer]);
}

uint8_t neurons_sweep(void)
{
    const uint8_t *weights = brain.synapses;
    uint8_t largest = 0;
    uint8_t layer = 0;
    uint8_t neuron;
    uint8_t aim;
    uint8_t was;
    uint8_t change;

    neurons_work += (Work)SWEEP_WORK(brain.neurons);
    for (neuron = 0; neuron != brain.neurons; ++neuron) {
        if (neuron == brain.layer_end[layer])
            ++layer;
        aim = aim_of(neuron);
        was = neuron_activity[neuron];
        change = (uint8_t)(aim > was ? aim - was : was - aim);
        if (change > largest)
            largest = change;
        if (change > TOLERANCE && neurons_work < NEURONS_WORK_CAP) {
            neuron_activity[neuron] = aim;
            fire(weights, layer, change, aim > was);
        }
        weights += (uint8_t)(brain.first_target[layer + 1] - brain.first_target[layer]);
    }
    return largest;
}
