#include "tracking.h"

#include <math.h>

typedef struct {
    double sum, squares;
} Spread;

static void add(Spread *spread, double value)
{
    spread->sum += value;
    spread->squares += value * value;
}

/* 0 if either never varies. */
static double correlation(Spread a, Spread b, double products, int count)
{
    const double scale = (count * a.squares - a.sum * a.sum) * (count * b.squares - b.sum * b.sum);

    return scale > 0 ? (count * products - a.sum * b.sum) / sqrt(scale) : 0;
}

void tracking_find(Model *model, const Moment *moments, int count)
{
    Spread features[INPUTS] = {0};
    Spread neurons[MAX_NEURONS] = {0};
    double products[MAX_NEURONS][INPUTS] = {0};

    model_use(model);
    for (int i = 0; i != count; ++i) {
        double feature[INPUTS] = {0};

        glance = moments[i].seen.glance;
        settle_run();
        for (int lit = 0; lit != glance.lit; ++lit)
            feature[glance.input[lit]] = glance.input[lit] >= INPUT_CLOSE_UP;
        for (int measure = 0; measure != MEASURES; ++measure)
            feature[measure] = glance.measure[measure];
        for (int f = 0; f != INPUTS; ++f)
            add(&features[f], feature[f]);
        for (int neuron = 0; neuron != brain.neurons; ++neuron) {
            add(&neurons[neuron], neuron_activity[neuron]);
            for (int f = 0; f != INPUTS; ++f)
                products[neuron][f] += neuron_activity[neuron] * feature[f];
        }
    }
    for (int neuron = 0; neuron != brain.neurons; ++neuron) {
        double best = 0;

        for (int f = 0; f != INPUTS; ++f) {
            const double found =
                correlation(neurons[neuron], features[f], products[neuron][f], count);

            if (fabs(found) > fabs(best)) {
                best = found;
                model->tracks[neuron] = (uint8_t)f;
            }
        }
        model->evidence[neuron] = (int8_t)lround(100 * best);
    }
}
