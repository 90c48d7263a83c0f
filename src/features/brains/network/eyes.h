/*
 * A brain's inputs. The arena is turned so that its heading is up, and mirrored so that the rival
 * is always to one hand: DIR_NEAR is toward the rival, and DIR_FAR away. An input is lit or dark.
 */
#ifndef BRAINS_NETWORK_EYES_H
#define BRAINS_NETWORK_EYES_H

#include "game/cell.h"

enum { DIR_FAR, DIR_AHEAD, DIR_NEAR, DIR_BEHIND };

/* A measure has an input for each of a few rising thresholds, and lights the highest reached. */
enum {
    MEASURE_RIVAL_AHEAD, /* these three count from RIVAL_ABREAST */
    MEASURE_RIVAL_ASIDE,
    MEASURE_RIVAL_BEARING, /* how much more ahead or behind than aside */
    MEASURE_RIVAL_PARITY,
    MEASURE_RIVAL_HEADING,                 /* a direction */
    MEASURE_RAY,                           /* by direction: floor cells in a line */
    MEASURE_RIVAL_RAY = MEASURE_RAY + 3,   /* by direction: the same from the rival */
    MEASURE_STRIP = MEASURE_RIVAL_RAY + 4, /* by direction: floor in a strip 5 wide */
    MEASURE_QUARTER = MEASURE_STRIP + 4,   /* by direction: floor between two strips */
    MEASURES = MEASURE_QUARTER + 4
};

enum {
    EYES_REACH = 13, /* of a ray */
    EYES_RIVAL_REACH = 8,
    EYES_RINGS = 4, /* of the 9x9 close-up */

    /*
     * The measures' inputs come first. Then each cell of the close-up has one, lit if it is solid:
     * ring by ring, from the corner that is near and behind, along each direction in turn.
     */
    INPUT_CLOSE_UP = 104,
    INPUT_RIM = INPUT_CLOSE_UP + 24, /* the two outer rings, which only some neurons see */
    INPUTS = INPUT_CLOSE_UP + 80,
    MOST_LIT = MEASURES + 80
};

typedef struct {
    Heading heading[HEADINGS]; /* by direction */
    uint8_t measure[MEASURES];
    uint8_t lit_within_rim, lit;
    uint8_t input[MOST_LIT]; /* that are lit, in order */
} Glance;

extern Glance glance;

/* A measure has the inputs from MEASURE_FIRST_INPUT[it] up to the next measure's. */
extern const uint8_t MEASURE_FIRST_INPUT[MEASURES + 1];

/* The least value of its measure that lights an input. */
extern const uint8_t INPUT_THRESHOLD[INPUT_CLOSE_UP];

/* Fills `glance`, the inputs, for think_seat. Call after rivals_find(). Uses a scratch page. */
void eyes_look(void);

#endif
