/*
 * The Voronoi search: one breadth-first search from all the riders at once. It labels each cell
 * with every first move that reaches it soonest, so it values all three of a rider's moves for the
 * price of one.
 */
#ifndef AI_SEARCH_VORONOI_H
#define AI_SEARCH_VORONOI_H

#include "ai/think.h"
#include "game/grid.h"

/* A label has a bit for each of the thinker's moves, three for its rivals', one for its mate. */
enum {
    LABEL_OWN_LEFT = 0x01,
    LABEL_OWN = 0x07,
    LABEL_RIVAL_LEFT = 0x08,
    LABEL_RIVAL = 0x38,
    LABEL_MATE = 0x40,
    LABEL_EXPANDED = 0x80
};

enum { OWN, RIVAL, SIDES };
enum { VORONOI_WORK_PER_CELL = 8 };

/* Counts of cells, up to 255, by the thinker's move. A mate's claim on a cell is ignored. */
extern uint8_t voronoi_kept[MOVES]; /* that it reaches first, and soonest by this move */
extern uint8_t voronoi_room[MOVES]; /* the same, by this move or by one whose cells join its */
extern uint8_t voronoi_tied[MOVES]; /* that it reaches by this move just as a rival does */

/* By OWN or RIVAL: the most that any of its moves has. */
extern uint8_t voronoi_best_room[SIDES], voronoi_best_tied[SIDES];

/* All the cells that both sides reach together, up to 255. */
extern uint8_t voronoi_ties;

/* The label bits of the moves whose room goes on beyond where the budget stopped the search. */
extern uint8_t voronoi_unfinished;

/* Starts from the thinker, which must have an open move. Every floor cell's mark must be 0. */
void voronoi_begin(void);

/* Adds another rider's moves to the start. */
void voronoi_add(uint8_t seat);

/*
 * Searches one distance at a time, while think_budget can pay, and leaves the labels in
 * grid_marks[]. A rider on the other colour of the chequerboard from the thinker starts a step
 * late.
 */
void voronoi_run(void);

/* Zeroes the marks again. Until then the scratch pages are in use. */
void voronoi_end(void);

/*
 * For tree.c: a whole search from two solid cells, of which `first` moves first. It only adds to
 * the tally, and a label whose tally is full spreads no further. Returns 1 if the budget ended.
 */
uint8_t voronoi_race(CellIndex first, uint8_t first_label, CellIndex second, uint8_t second_label);

#endif
