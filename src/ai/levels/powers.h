/* Turbo mode's boost and teleport, for every level. Call each after rivals_find(). */
#ifndef AI_LEVELS_POWERS_H
#define AI_LEVELS_POWERS_H

#include "ai/think.h"

#define BOOST_WORK WORK(1600)

/* A teleport out of a trap, or 0. Spends no more than its budget. */
Intent powers_escape(void);

/* A teleport into the rival's room, if the Voronoi search in the marks found it larger, or 0. */
Intent powers_invade(void);

/* INTENT_BOOST if it is safe and worth it to ride two cells on this heading, or 0. */
Intent powers_boost(Heading heading);

#endif
