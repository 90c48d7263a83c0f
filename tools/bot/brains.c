#include "brains.h"

#include "brain/brain.h"

#include <stdio.h>
#include <string.h>

BrainRider brain_rider_named(const char *name)
{
    static const BrainRider RIDERS[] = {
        {.name = "flat", .kind = BRAIN_FLAT},
        {.name = "deep", .kind = BRAIN_DEEP},
        {.name = "flat+search", .kind = BRAIN_FLAT, .searches = true},
        {.name = "deep+search", .kind = BRAIN_DEEP, .searches = true},
        {.name = "deep-layers", .kind = BRAIN_DEEP, .cut = CUT_DEEP_LAYERS},
        {.name = "deep-feedback", .kind = BRAIN_DEEP, .cut = CUT_FEEDBACK},
        {.name = "flat-feedback", .kind = BRAIN_FLAT, .cut = CUT_FEEDBACK}};

    for (size_t i = 0; i != sizeof RIDERS / sizeof *RIDERS; ++i)
        if (!strcmp(name, RIDERS[i].name))
            return RIDERS[i];
    return (BrainRider){0};
}

/* Zeroes every weight out of the layers after the first, or every weight that runs backward. */
static void cut_synapses(Cut cut)
{
    static uint8_t synapses[MAX_NEURONS * MAX_TARGETS];
    int layer = 0;
    int at = 0;

    for (int neuron = 0; neuron != brain.neurons; ++neuron) {
        layer += neuron == brain.layer_end[layer];
        for (int i = brain.first_target[layer]; i != brain.first_target[layer + 1]; ++i, ++at) {
            const bool severed = cut == CUT_FEEDBACK ? brain.target[i] < neuron : layer > 0;

            synapses[at] = severed ? WEIGHT_ZERO : brain.synapses[at];
        }
    }
    brain.synapses = synapses;
}

void brain_rider_think(BrainRider *rider, uint8_t seat)
{
    int open = 0;

    brain = BRAINS[rider->kind];
    if (rider->cut)
        cut_synapses(rider->cut);
    brain_searches = rider->searches;
    brain_think(seat);
    for (uint8_t side = 0; side != MOTORS; ++side)
        open += settle_strength(side) != 0;
    if (open < 2)
        return;
    ++rider->choices;
    rider->overruled += brain_move != brain_pick;
    rider->sweeps += settle_sweeps;
    rider->capped += settle_curve[settle_sweeps - 1] > SETTLED;
    if (rider->cut) {
        brain = BRAINS[rider->kind];
        settle_run();
        rider->changed += settle_pick() != brain_pick;
    }
}

void brain_rider_report(const BrainRider *rider)
{
    const double choices = (double)rider->choices;

    if (!rider->choices)
        return;
    if (rider->searches)
        printf("  overruled %.1f%%", 100 * (double)rider->overruled / choices);
    else if (rider->cut)
        printf("  changed %.1f%%", 100 * (double)rider->changed / choices);
    else
        printf("  sweeps %.1f, capped %.0f%%", (double)rider->sweeps / choices,
               100 * (double)rider->capped / choices);
}
