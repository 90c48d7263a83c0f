/* The arena's screen: a picture of the grid, and what is laid over it for a while. */
#ifndef UI_VIEW_H
#define UI_VIEW_H

#include "platform.h"

/* Whether the bottom border has words on it. */
extern uint8_t view_has_caption;

/* Starts a dark screen with the whole arena on it. */
void view_begin(void);

/* Draws the arena again in a rectangle of the screen, from the pen. */
void view_restore(uint8_t width, uint8_t height);

/* Draws an empty box of wall in the pen's ink, centred, from `row` down. */
void view_box(uint8_t row, uint8_t width, uint8_t height);

/* Takes the last box away. */
void view_close_box(void);

/* Shows the first line of a text in a box, in the half of the arena that has no new wreck. */
void view_banner(const char *text);

/* Writes a line over the bottom border. */
void view_caption(const char *text);

#endif
