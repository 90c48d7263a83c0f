/* Counts the room that a rider would have. */
#ifndef AI_SEARCH_FLOOD_H
#define AI_SEARCH_FLOOD_H

#include "game/grid.h"

/* A counted cell takes at most one place in the queue, so a full queue means a count at its cap. */
enum { FLOOD_MAX_CAP = 255 };

/*
 * Counts the floor cells reachable from the grid's cursor, up to `cap`; 0 if the cursor is on a
 * solid cell. Otherwise takes one stamp, after a wipe if none is left, and marks the counted cells
 * with it. Which cells those are in a room larger than the cap is not defined. Uses the scratch
 * pages.
 */
uint8_t flood_room(uint8_t cap);

/* For tree.c: the same from any cell, which is counted and stamped. A stamp must be left. */
uint8_t flood_from(CellIndex start, uint8_t cap);

#endif
