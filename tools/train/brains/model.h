/*
 * A brain as the build machine's tools hold it: whole numbers that can be changed, read and
 * written.
 */
#ifndef TRAIN_BRAINS_MODEL_H
#define TRAIN_BRAINS_MODEL_H

#include "features/brains/network/brain.h"

#include <stdio.h>

enum { MAX_SEEING = 24, MAX_FAN = 21, LEAST_WEIGHT = -WEIGHT_ZERO, MOST_WEIGHT = WEIGHT_ZERO - 1 };

typedef struct {
    Brain shape; /* its pointers are not used */
    uint8_t sight[MAX_SEEING / 2 * INPUTS];
    uint8_t synapses[MAX_NEURONS * MAX_FAN];
    int8_t bias[MAX_NEURONS];
    uint8_t tracks[MAX_NEURONS];
    int8_t evidence[MAX_NEURONS];
} Model;

extern const char *const MODEL_NAMES[BRAIN_KINDS];

/* A model of this kind's shape, whose weights are yet to be set. */
Model model_blank(int kind);

/* Makes it the brain in use. */
void model_use(const Model *model);

int model_layer(const Model *model, int neuron);

/* How many inputs a neuron sees, and where its pair's weights start in sight[]. */
int model_inputs(const Model *model, int neuron);
int model_sight_at(const Model *model, int neuron);

/* How many neurons it feeds, which they are, and where its weights start in synapses[]. */
int model_fan(const Model *model, int neuron);
const uint8_t *model_targets(const Model *model, int neuron);
int model_synapses_at(const Model *model, int neuron);

int model_sight(const Model *model, int neuron, int input);
void model_set_sight(Model *model, int neuron, int input, int weight);

void model_write(const Model *model, FILE *file);

/* Reads what model_write() wrote, or explains and exits. */
Model model_read(int kind, const char *path);

#endif
