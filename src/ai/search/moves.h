/* The thinking rider's three moves, and the choice among them. */
#ifndef AI_SEARCH_MOVES_H
#define AI_SEARCH_MOVES_H

#include "ai/search/probe.h"
#include "ai/think.h"

/* To take a move and set up a ride on it, and for the one step by which a ride may overspend. */
#define RIDE_WORK WORK(1600)

/* Only the moves of the best grade are ever chosen. */
typedef uint8_t Grade;
enum { GRADE_SOLID, GRADE_CRAMPED, GRADE_RISKY, GRADE_SAFE };

extern Grade move_grade[MOVES];
extern Rank move_rank[MOVES];

/* The move in hand. */
extern uint8_t move;
extern Heading move_heading;

/* Grades each move as solid or safe, and ranks it. Returns how many are safe. */
uint8_t moves_find_open(void);

/* Takes a move in hand and puts the probe on it. Returns the mark there. */
uint8_t move_select(uint8_t which);

/* Grades all but the best moves as solid. Returns how many are left. */
uint8_t moves_keep_best_grade(void);

/* Takes in hand the move, not graded as solid, of the highest worth. A worth is above 0. */
void moves_select_best(uint16_t (*score)(void));

#endif
