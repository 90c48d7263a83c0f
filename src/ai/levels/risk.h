/* Which moves risk a head-on crash that is not worth it. */
#ifndef AI_LEVELS_RISK_H
#define AI_LEVELS_RISK_H

#include "ai/think.h"

#define RISK_WORK WORK(2400) /* for three moves; only riders within reach count */
enum { RISK_REACH = 3 };

/*
 * Whether the selected move does. The marks must hold a Voronoi search. `network_chooses`:
 * Champion's network weighs what is left.
 */
uint8_t risk_of_move(uint8_t network_chooses);

#endif
