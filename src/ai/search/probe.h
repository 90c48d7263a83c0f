/* A second cursor, with which a rider looks about. It takes every mark but MARK_SOLID for floor. */
#ifndef AI_SEARCH_PROBE_H
#define AI_SEARCH_PROBE_H

#include "game/grid.h"

/*
 * How good a cell is to fill, by its eight neighbours alone. A cut has floor on two sides that do
 * not meet round it. Above a cut, the fewer exits a cell has, the better it hugs the walls.
 */
typedef uint8_t Rank;
enum { RANK_DEAD_END, RANK_CUT, RANK_THREE_EXITS, RANK_TWO_EXITS, RANK_ONE_EXIT };

/* The turn that takes a rider from one of its moves to the next. */
typedef uint8_t Hand;
enum { HAND_LEFT_FIRST = 1, HAND_RIGHT_FIRST = 3 };

enum {
    PROBE_SIGHT = 9,
    PROBE_NO_FRONTIER = 0xff,
    PROBE_UNFINISHED = 0xff,
    PROBE_WORK_PER_STEP = 19,
    PROBE_WORK_PER_RANK = 9
};

extern CellIndex probe_cell;

/* Of the last ray: the cells before the first that a sweep found a rival to reach. */
extern uint8_t probe_frontier;

/* The most cells that a ride may cover, at least 1, and how many the last one did. */
extern uint8_t probe_limit, probe_ridden;

/* Puts the cursor, and the grid's too, on a rider's head. */
void probe_rider(uint8_t seat);

/* Moves the cursor one cell, and returns the mark there. */
uint8_t probe_step(Heading heading);

/* The solid neighbours: bit 2 * heading for a side, and the next bit for the corner clockwise. */
uint8_t probe_ring(void);

/* A cell with four exits comes out as RANK_CUT. */
Rank probe_rank(void);

/* Counts the floor cells in a line from the cursor, up to PROBE_SIGHT. */
uint8_t probe_ray(Heading heading);

/*
 * Imagines riding on from the floor cell that the cursor has just stepped to, always to the best
 * rank, and between equals by `hand`. Pays from think_budget. Returns PROBE_UNFINISHED if that runs
 * out or the ride reaches its limit, and otherwise 0. Zeroes their marks; uses the scratch pages.
 */
uint8_t probe_ride(Hand hand);

#endif
