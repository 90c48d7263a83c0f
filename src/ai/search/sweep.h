/*
 * One breadth-first sweep from all the riders at once. It labels each cell with every first move
 * that reaches it soonest, so it values all three of a rider's ways for the price of one.
 */
#ifndef AI_SEARCH_SWEEP_H
#define AI_SEARCH_SWEEP_H

#include "ai/think.h"

/* A label has a bit for each of the thinker's ways, three more for its rivals', one for its mate.
 */
enum {
    LABEL_OWN_LEFT = 0x01,
    LABEL_OWN = 0x07,
    LABEL_RIVAL_LEFT = 0x08,
    LABEL_RIVAL = 0x38,
    LABEL_MATE = 0x40,
    LABEL_SWEPT = 0x80
};

enum { OWN, RIVAL, SIDES };
enum { SWEEP_WORK_PER_CELL = 8 };

/* Counts of swept cells, up to 255, by the thinker's way. A mate's claim on a cell is ignored. */
extern uint8_t sweep_kept[WAYS]; /* that it reaches first, and soonest by this way */
extern uint8_t sweep_room[WAYS]; /* the same, by this way or by one whose cells join its */
extern uint8_t sweep_tied[WAYS]; /* that it reaches by this way just as a rival does */

/* By side: the most that any of its ways has. */
extern uint8_t sweep_best_room[SIDES], sweep_best_tied[SIDES];

/* All the cells that both sides reach together, up to 255. */
extern uint8_t sweep_ties;

/* The label bits of the ways whose room goes on beyond what the budget let the sweep see. */
extern uint8_t sweep_unfinished;

/* Starts a sweep from the thinker, which must have an open way. Every floor cell's mark must be 0.
 */
void sweep_begin(void);

/* Adds another rider's ways to the start. */
void sweep_add(uint8_t seat);

/*
 * Sweeps a whole distance at a time, while think_budget can pay, and leaves the labels in
 * grid_marks[]. A rider on the other colour of the chequerboard from the thinker starts a step
 * late.
 */
void sweep_run(void);

/* Zeroes the marks again. Until then the scratch pages are in use. */
void sweep_end(void);

#endif
