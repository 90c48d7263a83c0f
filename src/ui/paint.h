/* Draws cells of the arena. */
#ifndef UI_PAINT_H
#define UI_PAINT_H

#include "game/cell.h"

/* Where the grid's (0, 0) is on the screen. */
extern uint8_t paint_left, paint_top;

/* How many walls glow from the last paint_changes(). Zero it to forget them. */
extern uint8_t paint_glowing;

/* Draws a cell at the grid's cursor. A living head glows. */
void paint_cell(Cell cell);

/* Lets the last tick's new walls cool, and draws the grid's changes, new walls glowing. */
void paint_changes(void);

/* Draws the changes that the grid has listed since. None of them may be a new wall. */
void paint_later_changes(void);

#endif
