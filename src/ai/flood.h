/* Counts the room that a rider would have. */
#ifndef AI_FLOOD_H
#define AI_FLOOD_H

#include <stdint.h>

/* Every queued cell has been counted, so the queue is full only when the cap has been reached. */
enum { FLOOD_MAX_CAP = 255 };

/* Counts the floor cells reachable from the grid's cursor, up to `cap`. 0 if it is on a solid. */
uint8_t flood_room(uint8_t cap);

#endif
