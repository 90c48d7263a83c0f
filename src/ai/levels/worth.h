/* What the way in hand is worth, by the sweep that is in the marks. */
#ifndef AI_LEVELS_WORTH_H
#define AI_LEVELS_WORTH_H

#include "ai/think.h"

/* What it costs Champion to sense its rival and to judge this many ways. */
#define CHAMPION_WORK(ways) (WORK(2080) + (ways)*WORK(9280))

/* The cells that the way could lead to, ties included: 255 if they are more, or not all swept. */
uint8_t worth_space(void);

uint16_t worth_to_ace(void);

/* Call after senses_of_rival(). */
uint16_t worth_to_champion(void);

#endif
