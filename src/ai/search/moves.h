/* The thinking rider's three moves, and the choice among them. */
#ifndef AI_SEARCH_MOVES_H
#define AI_SEARCH_MOVES_H

#include "ai/search/probe.h"
#include "ai/think.h"

/* To select a move and start a ride, and for the one step by which a ride may overspend. */
#define RIDE_WORK WORK(1600)

/* Only the moves of the best grade are ever chosen. */
typedef uint8_t Grade;
enum { GRADE_SOLID, GRADE_CRAMPED, GRADE_RISKY, GRADE_SAFE };

extern Grade move_grade[MOVES];
extern Rank move_rank[MOVES];

/* The selected move. */
DECLARE_HOT(uint8_t, move);
DECLARE_HOT(Heading, move_heading);

/* Grades each move as solid or safe, and ranks it. Returns how many are safe. */
uint8_t moves_find_open(void);

/* Selects a move and puts the probe on the cell that it enters. Returns the mark there. */
uint8_t move_select(uint8_t which);

/* Closes every move below the best grade, by grading it solid. Returns how many stay open. */
uint8_t moves_keep_best_grade(void);

/* Selects the open move with the highest score. Scores must be above 0. */
void moves_select_best(uint16_t (*score)(void));

/* The cells that the move could lead to, ties included: 255 if more, or not all searched. */
uint8_t move_space(void);

#endif
