/* Draws cells of the arena. */
#ifndef UI_PAINT_H
#define UI_PAINT_H

#include "game/cell.h"

/* Where the grid's (0, 0) is on the screen. */
extern uint8_t paint_left, paint_top;

/* While it is set, a living head is left to ui/motion, and its cell is floor. */
extern uint8_t paint_hides_heads;

/* Draws a cell at the grid's cursor. */
void paint_cell(Cell cell);

/* Draws the grid's changes. */
void paint_changes(void);

/* Draws the changes that the grid has listed since. */
void paint_later_changes(void);

#endif
