/*
 * Stamps for grid_marks[]. A search takes a stamp that is higher than every mark on the floor, so
 * "mark < stamp" means "floor that this search has not seen", and nothing needs clearing after it.
 */
#ifndef AI_SEARCH_MARKS_H
#define AI_SEARCH_MARKS_H

#include "ai/think.h"
#include "game/grid.h"

/* No floor cell's mark is above this. A search raises it to the highest that it writes. */
extern uint8_t marks_stamp;

enum { MARKS_LAST_STAMP = MARK_SOLID - 1 };

#define MARKS_WIPE_WORK WORK(12800)

/* Zeroes the floor's marks and the stamp. */
void marks_wipe(void);

#endif
