/* One step of the riders: aim, judge, move. Each function returns how many riders crashed. */
#ifndef GAME_STEP_H
#define GAME_STEP_H

#include <stdint.h>

/* Points each living rider the way of its intent, unless that is a reversal. */
void step_turn(void);

/* The extra step that boosting riders make half-way through a tick, while the others wait. */
uint8_t step_boosters(void);

/* The step that every living rider makes at the end of a tick. A teleport is one long step. */
uint8_t step_everybody(void);

#endif
