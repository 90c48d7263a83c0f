/* Finds what each neuron tracks. */
#ifndef TRAIN_BRAINS_TRACKING_H
#define TRAIN_BRAINS_TRACKING_H

#include "../student.h"
#include "model.h"

/* Sets each neuron's feature to the measure or close-up cell that its activity correlates with
 * best.
 */
void tracking_find(Model *model, const Moment *moments, int count);

#endif
