/*
 * A brain's neurons, numbered layer by layer, with the three motor neurons last.
 *
 * A potential is a signed byte, summed modulo 256. A neuron aims for an activity of half its
 * potential, from 0 to FULL_ACTIVITY. If it is further from that than the tolerance, it fires: it
 * takes that activity, and passes the change to the potentials of the neurons that it feeds.
 */
#ifndef BRAINS_NETWORK_NEURONS_H
#define BRAINS_NETWORK_NEURONS_H

#include "ai/think.h"
#include "features/brains/network/eyes.h"

enum {
    MOTORS = 3,     /* by direction */
    MAX_LAYERS = 4, /* the motor neurons count as one */
    MAX_NEURONS = 39,
    MAX_TARGETS = 48,
    NO_NEURON = 0xff,
    FULL_ACTIVITY = 15,
    TOLERANCE = 1,
    WEIGHT_ZERO = 8 /* a weight is from -8 to 7, and is kept in four bits with this added */
};

typedef struct {
    /* For each pair of the first layer, a byte for each input that it sees, the even one low. */
    const uint8_t *sight;
    const uint8_t *synapses; /* for each neuron, a byte for each of its layer's targets */
    const int8_t *bias;      /* by neuron: its potential at rest */
    const uint8_t *tracks;   /* by neuron: the measure or close-up input that it follows best */
    const int8_t *evidence;  /* by neuron: its correlation with that, in hundredths */
    uint8_t neurons;
    uint8_t rim_neurons; /* this many of the first neurons also see the rim */
    uint8_t layer_end[MAX_LAYERS];
    uint8_t first_target[MAX_LAYERS + 1]; /* by layer: where its part of target[] starts */
    uint8_t target[MAX_TARGETS];          /* what each neuron of a layer feeds */
} Brain;

/* The brain in use: assign one of BRAINS[] to it. */
extern Brain brain;

extern uint8_t neuron_potential[MAX_NEURONS], neuron_activity[MAX_NEURONS];

/* This neuron never fires. Normally NO_NEURON. */
extern uint8_t neuron_silenced;

/* The cost of neurons_wake() and the sweeps since, at fixed prices, so all machines stop alike. */
extern Work neurons_work;

/* No neuron fires once that has reached this, which is a multiple of 256. */
enum { NEURONS_WORK_CAP = WORK(49152) };

/* By 16 * change + kept weight: a quarter of the change times the weight, rounded. */
extern const int8_t SYNAPSE_EFFECT[256];

/* Puts every neuron at rest, and shows the glance to the first layer. */
void neurons_wake(void);

/* Visits each neuron in order. Returns the furthest that any was from its aim. */
uint8_t neurons_sweep(void);

#endif
