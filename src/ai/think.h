/* What ai_think() hands to the rider whose turn it is to think. */
#ifndef AI_THINK_H
#define AI_THINK_H

#include "game/riders.h"

/*
 * Thinking is limited by counting Work, not by the clock, so that every machine plays the same
 * moves. Each job has a fixed price: the most that it was measured to take on a 6502. `make test-
 * budget` checks their sums.
 */
typedef uint16_t Work;
enum { CYCLES_PER_WORK = 16 };
#define WORK(cycles) ((Work)(cycles##UL / CYCLES_PER_WORK))

/* The moves that are not a reversal. */
enum { MOVE_LEFT, MOVE_AHEAD, MOVE_RIGHT, MOVES };

DECLARE_HOT(uint8_t, think_seat);
DECLARE_HOT(Work, think_budget);

/* Takes from the budget, down to 0. */
void think_spend(Work work);

/* Takes from the budget and returns 1, or returns 0 if there is not that much. */
uint8_t think_afford(Work work);

/* Puts the grid's cursor on the cell next to the thinking rider. */
void think_look(Heading heading);

Heading rookie_steer(void);
Heading hunter_steer(void);

#endif
