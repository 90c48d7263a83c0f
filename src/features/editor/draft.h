/*
 * The arena that is being drawn, its mirrors and its history. Cells are named by the grid's cursor.
 */
#ifndef EDITOR_DRAFT_H
#define EDITOR_DRAFT_H

#include "game/catalogue.h"

extern Layout draft;

/* Whether it differs from what was last opened or saved. */
extern uint8_t draft_is_unsaved;

/* Set by every change, for whoever checks it to clear. */
extern uint8_t draft_is_unchecked;

/* Two-way is left and right, and four-way top and bottom as well. */
typedef uint8_t Mirror;
enum { MIRROR_FOUR_WAY, MIRROR_TWO_WAY, MIRROR_OFF, MIRRORS };
extern Mirror draft_mirror;

/* Starts on a copy of an arena, with no history, and with the most mirrors that it has. */
void draft_begin(const Layout *arena);

/* The cell that is being worked on. */
extern uint8_t draft_x, draft_y;

/*
 * Puts the cursor on that cell for 0, and else on an image of it. Returns 0 if there are no more.
 */
uint8_t draft_find_image(uint8_t which);

uint8_t draft_has_wall(void);

/* The start under the cursor, or STARTS. */
uint8_t draft_start_here(void);

/* What follows, up to the next of these, is undone as one. */
void draft_begin_stroke(void);

/* These act on the cell and its images. No wall is drawn on a start. */
void draft_paint(uint8_t is_wall);
void draft_move_start(uint8_t start);

/* Takes the last stroke back. Returns 0 if there is none. */
uint8_t draft_undo(void);

/* Takes back the stroke that is under way, as if it had never begun. */
void draft_cancel_stroke(void);

#endif
