/* Filling a room that no rival can reach, so as to outlast them. */
#ifndef AI_LEVELS_FILLER_H
#define AI_LEVELS_FILLER_H

#include "ai/search/moves.h"

/* Forgets the thinking rider's plan. */
void filler_forget(void);

/* Takes in hand the graded move that starts the longest ride found. Spends what it is given. */
void filler_choose(void);

#endif
