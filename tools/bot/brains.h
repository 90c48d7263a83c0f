/* The brains' names on a command line, and a tally of how they rode. */
#ifndef BOT_BRAINS_H
#define BOT_BRAINS_H

#include "features/brains/network/neurons.h"

#include <stdbool.h>

typedef enum {
    CUT_NOTHING,
    CUT_DEEP_LAYERS,
    CUT_THIRD_LAYER,
    CUT_FEEDBACK,
    CUT_STEADY /* the feedback, with its mean so far put in its place */
} Cut;

typedef struct {
    const char *name; /* NULL for no brain */
    int kind;
    bool searches;
    Cut cut;

    /* Of the moves with more than one open direction: */
    long choices;
    long overruled; /* by the search */
    long changed;   /* from what the whole brain would pick */
    long sweeps;
    long rounds;                /* that the search finished */
    long capped;                /* settles that a cap stopped */
    long unchecked;             /* for want of budget */
    long fed_back[MAX_NEURONS]; /* to each potential, in the whole brain */
} BrainRider;

/* flat or deep: alone, with "+search", or with a cut such as "-feedback". */
BrainRider brain_rider_named(const char *name);

/* Sets the seat's intent. */
void brain_rider_think(BrainRider *rider, uint8_t seat);

/* Prints the tally, if there is one, with no newline. */
void brain_rider_report(const BrainRider *rider);

#endif
