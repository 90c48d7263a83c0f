/* Keeps watch on a match for its awards. It only reads the game. */
#ifndef PODIUM_AWARDS_H
#define PODIUM_AWARDS_H

#include "game/rules.h"

/*
 * The most cells in one wall; the most rivals that crashed into a rider's wall or lost for want of
 * room; the fewest ticks since a rival laid a wall that a rider swerved from in the last cell; and
 * the fewest ticks to a crash.
 */
typedef uint8_t Award;
enum { AWARD_WALL, AWARD_TRAPS, AWARD_ESCAPE, AWARD_CRASH, AWARDS };

/* A seat, or else AWARD_SHARED. */
enum { AWARD_SHARED = MAX_RIDERS };
extern uint8_t awards_holder[AWARDS];

/* Higher is better, so ticks are kept as their complement. It is 0 if nobody earned the award. */
extern uint16_t awards_best[AWARDS];

/* The matches that each seat has won this evening, up to MAX_TALLY. */
extern uint8_t awards_matches[MAX_RIDERS];

/* After each tick. The match's first forgets the last match's awards. */
void awards_watch(void);

/* Once a round has been scored. */
void awards_count_round(void);

#endif
