/* Arcade without a screen. */
#ifndef SIM_ARCADE_H
#define SIM_ARCADE_H

#include "game/rules.h"

/* Makes the mode Arcade, with these kinds of pick-up: a bit each. */
void arcade_choose(uint8_t pickups);

#endif
