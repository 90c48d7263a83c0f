/*
 * A crashed person rides along the border. Fire throws a mark across the floor, and fire again
 * stops it. A moment later a block falls there. Each function is for arcade_seat.
 */
#ifndef ARCADE_BORDER_H
#define ARCADE_BORDER_H

#include "features/arcade/rules/state.h"

enum {
    INTENT_RIDE = INTENT_BOOST, /* on the border, a rider moves only while its stick is pushed */
    OFF_BORDER = 0xff,          /* in border_x[] */
    BLOCK_CLEARANCE = 4         /* no block falls within so many columns and rows of a head */
};

extern uint8_t border_x[MAX_RIDERS], border_y[MAX_RIDERS];

/* Puts the rider on the border that it was facing when it crashed. */
void border_join(void);

/* Plays its intent. This follows the riders' step, so a block is judged on where they now are. */
void border_play(void);

/* The way from its place to the floor. */
Heading border_inward(void);

#endif
