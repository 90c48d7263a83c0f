/* Finds what each neuron tracks. */
#ifndef BRAIN_TRACKING_H
#define BRAIN_TRACKING_H

#include "practice.h"

/* Sets each neuron's feature to the measure or close-up cell that its activity correlates with
 * best.
 */
void tracking_find(Model *model, const Moment *moments, int count);

#endif
