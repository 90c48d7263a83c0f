/* Arcade without a screen. */
#ifndef SIM_ARCADE_H
#define SIM_ARCADE_H

#include <stdint.h>

enum { ALL_PICKUPS = 0x1f };

/* Makes the mode Arcade, with these kinds of pick-up: a bit each. */
void arcade_choose(uint8_t pickups);

#endif
