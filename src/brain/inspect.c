#include "brain/inspect.h"

#include "game/grid.h"

static const uint8_t *weights;
static uint8_t index;

int8_t inspect_sight(uint8_t neuron, uint8_t input)
{
    uint8_t seen;
    uint8_t pair;

    weights = brain.sight;
    for (index = 0; index != brain.layer_end[0]; ++index) {
        seen = index < brain.wide_eyed ? INPUTS : INPUT_RIM;
        if (index == neuron && input < seen) {
            pair = weights[input];
            if (index & 1)
                pair >>= 4;
            return (int8_t)((pair & 0x0f) - WEIGHT_ZERO);
        }
        if (index & 1)
            weights += seen;
    }
    return 0;
}

int8_t inspect_synapse(uint8_t from, uint8_t to)
{
    uint8_t layer = 0;
    uint8_t neuron;

    weights = brain.synapses;
    for (neuron = 0; neuron != brain.neurons; ++neuron) {
        if (neuron == brain.layer_end[layer])
            ++layer;
        for (index = brain.first_target[layer]; index != (brain.first_target + 1)[layer]; ++index) {
            if (neuron == from && brain.target[index] == to)
                return (int8_t)(*weights - WEIGHT_ZERO);
            ++weights;
        }
    }
    return 0;
}

/* Walks the rings as the eyes do. */
void inspect_cell(uint8_t input)
{
    uint8_t length = 0;
    uint8_t side;

    think_look(glance.heading[SIDE_NEAR]);
    for (;;) {
        grid_step(glance.heading[SIDE_BEHIND]);
        length += 2;
        for (side = 0; side != HEADINGS; ++side) {
            for (index = length; index; --index) {
                if (input == INPUT_CLOSE_UP)
                    return;
                --input;
                grid_step(glance.heading[side]);
            }
        }
        grid_step(glance.heading[SIDE_NEAR]);
    }
}

uint8_t inspect_pick_without(uint8_t neuron)
{
    neuron_silenced = neuron;
    settle_run();
    index = settle_pick();
    neuron_silenced = NO_NEURON;
    settle_run();
    return index;
}
