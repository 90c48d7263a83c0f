/* Scores for the selected move, from the Voronoi search that is in the marks. */
#ifndef AI_LEVELS_EVALUATE_H
#define AI_LEVELS_EVALUATE_H

#include "ai/think.h"

/* What it costs Champion to sense its rival and to score this many moves. */
#define CHAMPION_WORK(moves) (WORK(2080) + (moves)*WORK(8160))

uint16_t evaluate_for_ace(void);

/* Call after senses_of_rival(). */
uint16_t evaluate_for_champion(void);

#endif
