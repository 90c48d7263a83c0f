/* What a living rider's Item does. Each function is for arcade_seat. */
#ifndef ARCADE_ITEMS_H
#define ARCADE_ITEMS_H

#include "features/arcade/rules/state.h"

enum {
    SHOT_SPEED = 3,  /* cells a tick, so that it outruns a burst */
    GHOST_DEPTH = 3, /* the thickest wall that a ghost comes out of */
    RING_CELLS = 8
};

/* Whether a rival's ITEM_SLOW makes the rider sit out the coming step. */
extern uint8_t rider_waits[MAX_RIDERS];

/*
 * Before the step, and changing no cell: returns whether the item opens the cell ahead of its
 * rider. The cursor is then on that cell.
 */
uint8_t items_judge_step(void);

/* Once the walls have opened: gives a burst its extra step in the next tick, or ends it. */
void items_judge_burst(void);

/* After the step, and changing no cell: flies a shot. */
void items_fly(void);

/* Opens the wall that the shot has struck, the ring that the bomb has reached, or a gap. */
void items_open_walls(uint8_t is_gap);

/* Opens the cell under the cursor, if it is a wall. */
void items_open_wall(void);

/* Calls `visit` for each cell of the ring that the bomb has reached. */
void items_each_bombed_cell(void (*visit)(void));

#endif
