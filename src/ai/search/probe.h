/* A cursor over grid_marks[], for looking round a cell. Every mark but MARK_SOLID is floor. */
#ifndef AI_SEARCH_PROBE_H
#define AI_SEARCH_PROBE_H

#include "game/grid.h"

/*
 * How good a cell is to fill, by its eight neighbours alone. A cut has floor on two sides that do
 * not meet round it. Above a cut, the fewer exits a cell has, the better it hugs the walls.
 */
typedef uint8_t Rank;
enum { RANK_DEAD_END, RANK_CUT, RANK_THREE_EXITS, RANK_TWO_EXITS, RANK_ONE_EXIT };

/* Which way a ride turns between equal cells, as the step from one heading to the next tried. */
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

/* Of the last ray: the cells before the first that the Voronoi search gave to a rival. */
extern uint8_t probe_frontier;

/* The most cells that a ride may cover, at least 1, and how many the last one did. */
extern uint8_t probe_limit, probe_ridden;

/* Puts the cursor, and the grid's too, on a rider's head. */
void probe_rider(uint8_t seat);

/* Moves the cursor one cell, and returns the mark there. */
uint8_t probe_step(Heading heading);

/*
 * The solid neighbours: bit 2 * heading for the one that way, and the next bit for the corner
 * clockwise from it.
 */
uint8_t probe_ring(void);

/* A cell with four exits comes out as RANK_CUT. */
Rank probe_rank(void);

/* Counts the floor cells in a line from the cursor, up to PROBE_SIGHT. */
uint8_t probe_ray(Heading heading);

/*
 * Simulates a ride: from the floor cell that the cursor has just stepped to, always on to the
 * neighbour of the best rank, with `hand` between equals. Pays from think_budget. Returns
 * PROBE_UNFINISHED if that runs out or the ride reaches probe_limit, and 0 at a dead end. Zeroes
 * the marks of the cells ridden, and uses the scratch pages.
 */
uint8_t probe_ride(Hand hand);

#endif
