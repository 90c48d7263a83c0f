/* Settling: sweeping over the neurons until they stop changing, and reading off the move. */
#ifndef BRAINS_NETWORK_SETTLE_H
#define BRAINS_NETWORK_SETTLE_H

#include "features/brains/network/neurons.h"

/* The brain is at rest after a sweep whose largest change is no more than this. */
enum { SETTLED = 2 };

/* No sweep starts after this many, or at NEURONS_WORK_CAP. */
enum { MAX_SWEEPS = 6 };

extern uint8_t settle_sweeps;
extern uint8_t settle_curve[MAX_SWEEPS]; /* the largest change in each sweep */

/* Goes back to rest. The glance is kept, so the last settle can be replayed at any time. */
void settle_restart(void);

/* Makes one sweep. Returns 0 if it was the last. */
uint8_t settle_step(void);

/* Restarts, and steps to the end. */
void settle_run(void);

/*
 * A motor neuron's potential plus 128, and at least 1. It is 0 if a wall is adjacent in that
 * direction, or if the neuron is silenced.
 */
uint8_t settle_strength(uint8_t direction);

/* The direction of the strongest motor neuron. Between equals: ahead, then far. */
uint8_t settle_pick(void);

#endif
