/* What a living rider's Item does. Each function is for arcade_seat. */
#ifndef ARCADE_ITEMS_H
#define ARCADE_ITEMS_H

#include "features/arcade/rules/state.h"

enum {
    SHOT_SPEED = 3,  /* cells a tick, so that it outruns a burst */
    GHOST_DEPTH = 3, /* the thickest wall that a ghost comes out of */
    RING_CELLS = 8
};

/* Whether a rival's ITEM_SLOW holds the rider back, and whether it sits out the coming step. */
extern uint8_t rider_is_slowed[MAX_RIDERS], rider_waits[MAX_RIDERS];

/* Flies a shot, and sees what is ahead of a ghost or a burst. It changes no cell. */
void items_judge(void);

/* Opens the walls that the shot has struck, the ghost is entering, or the bomb has reached. */
void items_open_walls(void);

/* Opens the wall right behind the head. */
void items_leave_gap(void);

/* Calls `visit` with the cursor on each cell of the ring that the bomb has reached. */
void items_each_bombed_cell(void (*visit)(void));

#endif
