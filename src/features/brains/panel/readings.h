/* The brain's state, as the small numbers that the lamps show. */
#ifndef BRAINS_PANEL_READINGS_H
#define BRAINS_PANEL_READINGS_H

#include "ai/think.h"
#include "features/brains/network/settle.h"

/* Near and far swap as the rival moves, so each group of three is by move: left, ahead, right. */
enum {
    READING_ACTIVITY,                             /* by neuron */
    READING_EYE = READING_ACTIVITY + MAX_NEURONS, /* the floor in a line */
    READING_MOTOR = READING_EYE + MOVES,          /* a bar */
    READING_PICK = READING_MOTOR + MOVES,         /* an arrow */
    READING_VALUE = READING_PICK + MOVES,         /* the search's bar */
    READING_MOVE = READING_VALUE + MOVES,         /* and its arrow */
    READING_CURVE = READING_MOVE + MOVES,         /* a bar for each sweep */
    READING_MARK = READING_CURVE + MAX_SWEEPS,    /* of the search's last overrule */
    READING_DEPTH,                                /* of the search, in rounds */
    READING_FEEDBACK, /* the largest change after the first sweep, which only feedback can make */
    READINGS
};

extern uint8_t readings[READINGS];

/* Converts a direction of the last glance to a move, or a move to a direction. */
uint8_t readings_mirror(uint8_t which);

/* Puts every lamp out. */
void readings_clear(void);

/* Sets every reading but READING_MARK, from the settle so far, its pick, and the last search. */
void readings_take(uint8_t pick);

#endif
