/* Chip mode's tails move on. A cell that will be free by the time a rider gets there is no wall. */
#ifndef AI_LEVELS_CHIP_TAILS_H
#define AI_LEVELS_CHIP_TAILS_H

#include "ai/think.h"

#define CHIP_TAILS_WORK WORK(19200)

/*
 * Marks those cells of the thinker's and its nearest rival's tails as floor. Needs rivals_find().
 */
void chip_tails_open(void);

/* Marks them as solid again, if there are any. */
void chip_tails_close(void);

#endif
