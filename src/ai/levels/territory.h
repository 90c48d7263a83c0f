/*
 * The levels from Ranger up: they fight for territory while a rival can reach it, and then fill it.
 */
#ifndef AI_LEVELS_TERRITORY_H
#define AI_LEVELS_TERRITORY_H

#include "ai/think.h"

/* By seat: its last search found it walled apart from every rival. */
extern uint8_t territory_apart[MAX_RIDERS];

/* Forgets what the thinking rider knew of the last round. */
void territory_forget(void);

/* Call after rivals_find(). While a flood's stamps are in the marks it only hugs the walls. */
Intent territory_steer(void);

#endif
