/* Filling a room that no rival can reach, so as to outlast them. */
#ifndef AI_LEVELS_FILLER_H
#define AI_LEVELS_FILLER_H

#include "ai/search/moves.h"

/* Forgets the thinking rider's plan. */
void filler_forget(void);

/* Selects the open move that starts the longest ride found. May spend the whole budget. */
void filler_choose(void);

#endif
