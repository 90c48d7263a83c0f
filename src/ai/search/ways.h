/* The thinking rider's three ways, and the choice among them. */
#ifndef AI_SEARCH_WAYS_H
#define AI_SEARCH_WAYS_H

#include "ai/search/probe.h"
#include "ai/think.h"

/* To take a way and set up a ride on it, and for the one step by which a ride may overspend. */
#define RIDE_WORK WORK(1600)

/* Only the ways of the best grade are ever chosen. */
typedef uint8_t Grade;
enum { GRADE_SOLID, GRADE_CRAMPED, GRADE_RISKY, GRADE_SAFE };

extern Grade way_grade[WAYS];
extern Rank way_rank[WAYS];

/* The way in hand. */
extern uint8_t way;
extern Heading way_heading;

/* Grades each way as solid or safe, and ranks it. Returns how many are safe. */
uint8_t ways_look(void);

/* Takes a way in hand and puts the probe on it. Returns the mark there. */
uint8_t way_take(uint8_t which);

/* Grades all but the best ways as solid. Returns how many are left. */
uint8_t ways_narrow(void);

/* Takes in hand the way, not graded as solid, of the highest worth. A worth is above 0. */
void ways_choose(uint16_t (*worth)(void));

#endif
