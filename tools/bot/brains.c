#include "brains.h"

#include "ai/search/tree.h"
#include "features/brains/network/brain.h"

#include <stdio.h>
#include <string.h>

enum { MAX_SYNAPSES = MAX_NEURONS * MAX_TARGETS };

BrainRider brain_rider_named(const char *name)
{
    static const BrainRider RIDERS[] = {
        {.name = "flat", .kind = BRAIN_FLAT},
        {.name = "deep", .kind = BRAIN_DEEP},
        {.name = "flat+search", .kind = BRAIN_FLAT, .searches = true},
        {.name = "deep+search", .kind = BRAIN_DEEP, .searches = true},
        {.name = "deep-layers", .kind = BRAIN_DEEP, .cut = CUT_DEEP_LAYERS},
        {.name = "deep-third", .kind = BRAIN_DEEP, .cut = CUT_THIRD_LAYER},
        {.name = "deep-feedback", .kind = BRAIN_DEEP, .cut = CUT_FEEDBACK},
        {.name = "deep-steady", .kind = BRAIN_DEEP, .cut = CUT_STEADY},
        {.name = "flat-feedback", .kind = BRAIN_FLAT, .cut = CUT_FEEDBACK}};

    for (size_t i = 0; i != sizeof RIDERS / sizeof *RIDERS; ++i)
        if (!strcmp(name, RIDERS[i].name))
            return RIDERS[i];
    return (BrainRider){0};
}

typedef struct {
    int layer, from, to;
} Synapse;

/* In the order of brain.synapses[]. Returns how many there are. */
static int list_synapses(Synapse list[MAX_SYNAPSES])
{
    int layer = 0;
    int count = 0;

    for (int neuron = 0; neuron != brain.neurons; ++neuron) {
        layer += neuron == brain.layer_end[layer];
        for (int i = brain.first_target[layer]; i != brain.first_target[layer + 1]; ++i)
            list[count++] = (Synapse){layer, neuron, brain.target[i]};
    }
    return count;
}

static bool severs(Cut cut, Synapse synapse)
{
    if (cut == CUT_DEEP_LAYERS)
        return synapse.layer > 0;
    return cut == CUT_THIRD_LAYER ? synapse.layer == 2 : synapse.to < synapse.from;
}

static void cut_brain(const BrainRider *rider)
{
    static uint8_t weights[MAX_SYNAPSES];
    static int8_t bias[MAX_NEURONS];
    Synapse list[MAX_SYNAPSES];

    for (int i = list_synapses(list); i--;)
        weights[i] = severs(rider->cut, list[i]) ? WEIGHT_ZERO : brain.synapses[i];
    brain.synapses = weights;
    if (rider->cut != CUT_STEADY || !rider->choices)
        return;
    for (int neuron = 0; neuron != brain.neurons; ++neuron) {
        const long sum = rider->fed_back[neuron];
        const long half = (sum < 0 ? -rider->choices : rider->choices) / 2;

        bias[neuron] = (int8_t)(brain.bias[neuron] + (sum + half) / rider->choices);
    }
    brain.bias = bias;
}

static void compare_with_whole(BrainRider *rider)
{
    Synapse list[MAX_SYNAPSES];

    brain = BRAINS[rider->kind];
    settle_run();
    rider->changed += settle_pick() != brain_pick;
    for (int i = list_synapses(list); i--;)
        if (severs(CUT_FEEDBACK, list[i]))
            rider->fed_back[list[i].to] +=
                SYNAPSE_EFFECT[16 * neuron_activity[list[i].from] + brain.synapses[i]];
}

void brain_rider_think(BrainRider *rider, uint8_t seat)
{
    const Speed speed = rules.speed;
    int open = 0;

    brain = BRAINS[rider->kind];
    if (rider->cut)
        cut_brain(rider);
    brain_searches = rider->searches;
    if (tree_fixed_rounds)
        rules.speed = SPEED_SLOW; /* so that no settle leaves too little to start the search */
    brain_think(seat);
    rules.speed = speed;
    for (uint8_t direction = 0; direction != MOTORS; ++direction)
        open += settle_strength(direction) != 0;
    if (open < 2)
        return;
    ++rider->choices;
    rider->overruled += brain_move != brain_pick;
    rider->sweeps += settle_sweeps;
    rider->capped += settle_curve[settle_sweeps - 1] > SETTLED;
    rider->rounds += brain_rounds;
    rider->unchecked += !brain_values[brain_move];
    if (rider->cut)
        compare_with_whole(rider);
}

void brain_rider_report(const BrainRider *rider)
{
    const double choices = (double)rider->choices;

    if (!rider->choices)
        return;
    if (rider->searches)
        printf("  overruled %.2f%%, rounds %.1f, unchecked %.0f%%",
               100 * (double)rider->overruled / choices, (double)rider->rounds / choices,
               100 * (double)rider->unchecked / choices);
    else if (rider->cut)
        printf("  changed %.1f%%", 100 * (double)rider->changed / choices);
    else
        printf("  sweeps %.1f, capped %.0f%%", (double)rider->sweeps / choices,
               100 * (double)rider->capped / choices);
}
