/* What the move in hand is worth, by the sweep that is in the marks. */
#ifndef AI_LEVELS_EVALUATE_H
#define AI_LEVELS_EVALUATE_H

#include "ai/think.h"

/* What it costs Champion to sense its rival and to judge this many moves. */
#define CHAMPION_WORK(moves) (WORK(2080) + (moves)*WORK(9280))

/* The cells that the move could lead to, ties included: 255 if they are more, or not all swept. */
uint8_t evaluate_space(void);

uint16_t evaluate_for_ace(void);

/* Call after senses_of_rival(). */
uint16_t evaluate_for_champion(void);

#endif
