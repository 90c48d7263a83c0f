/* The brains' names on a command line, and a tally of how they rode. */
#ifndef BOT_BRAINS_H
#define BOT_BRAINS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { CUT_NOTHING, CUT_DEEP_LAYERS, CUT_FEEDBACK } Cut;

typedef struct {
    const char *name; /* NULL for no brain */
    int kind;
    bool searches;
    Cut cut;

    /* Of the moves with more than one open side: */
    long choices;
    long overruled; /* by the search */
    long changed;   /* from what the whole brain would pick */
    long sweeps;
    long capped; /* settles that a cap stopped */
} BrainRider;

/* flat or deep, alone or with "+search"; or deep-layers, deep-feedback or flat-feedback. */
BrainRider brain_rider_named(const char *name);

/* Sets the seat's intent. */
void brain_rider_think(BrainRider *rider, uint8_t seat);

/* Prints the tally, if there is one, with no newline. */
void brain_rider_report(const BrainRider *rider);

#endif
