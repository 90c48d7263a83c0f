#include "features/brains/network/inspect.h"

#include "ai/search/scratch.h"
#include "game/grid.h"

#include <string.h>

/* By neuron: how much it moves the one in focus, as a signed byte. */
#define influence scratch_second

int8_t inspect_ahead, inspect_near;

static const uint8_t *weights;
static uint8_t index;
static int16_t sum;

static void weigh(uint8_t neuron, uint8_t kept_weight)
{
    const int8_t factor = (int8_t)influence[neuron];

    if (factor)
        sum = (int16_t)(sum + factor * (kept_weight - WEIGHT_ZERO));
}

/* Neurons after this one have their influence already, and the rest have none yet. */
static void find_influence(uint8_t neuron)
{
    const uint8_t *layer_end = brain.layer_end;
    const uint8_t *targets = brain.first_target;

    weights = brain.synapses;
    for (index = 0; index != neuron;) {
        weights += (uint8_t)(targets[1] - targets[0]);
        if (++index == *layer_end) {
            ++layer_end;
            ++targets;
        }
    }
    sum = 0;
    for (index = targets[0]; index != targets[1]; ++index)
        weigh(brain.target[index], *weights++);
    sum >>= 3;
    if (sum != (int8_t)sum)
        sum = sum < 0 ? INT8_MIN : INT8_MAX;
    influence[neuron] = (uint8_t)sum;
}

void inspect_focus(uint8_t neuron)
{
    uint8_t earlier = neuron;

    memset(influence, 0, MAX_NEURONS);
    influence[earlier] = FIELD_UNIT;
    if (earlier >= brain.layer_end[0])
        while (earlier)
            find_influence(--earlier);
}

int16_t inspect_field(uint8_t input)
{
    const uint8_t seeing = input < INPUT_RIM ? brain.layer_end[0] : brain.rim_neurons;

    sum = 0;
    weights = brain.sight + input;
    for (index = 0; index != seeing; ++index) {
        weigh(index, *weights & 0x0f);
        weigh(++index, *weights >> 4);
        weights += index < brain.rim_neurons ? INPUTS : INPUT_RIM;
    }
    return sum;
}

/* Walks the rings as the eyes do. Each side of a ring is the one before, given a quarter turn. */
void inspect_locate(uint8_t input)
{
    uint8_t ring = 1;
    uint8_t length = 2;
    uint8_t turns = 0;
    int8_t was_near;

    index = input - INPUT_CLOSE_UP;
    for (;;) {
        index -= length;
        if (index & 0x80)
            break;
        if (++turns == HEADINGS) {
            turns = 0;
            length += 2;
            ++ring;
        }
    }
    index += length;
    inspect_near = (int8_t)(ring - index);
    inspect_ahead = (int8_t)-ring;
    for (; turns; --turns) {
        was_near = inspect_near;
        inspect_near = inspect_ahead;
        inspect_ahead = (int8_t)-was_near;
    }
}

static void go(uint8_t direction, int8_t cells)
{
    const Heading heading = glance.heading[direction];
    uint8_t steps = (uint8_t)cells;

    if (heading == NORTH || heading == WEST)
        steps = (uint8_t)-steps;
    if (heading & 1)
        grid_x += steps;
    else
        grid_y += steps;
}

void inspect_cell(uint8_t input)
{
    inspect_locate(input);
    grid_x = rider_x[think_seat];
    grid_y = rider_y[think_seat];
    go(DIR_AHEAD, inspect_ahead);
    go(DIR_NEAR, inspect_near);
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
