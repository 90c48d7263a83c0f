/* The draft on the screen, with its cursor and whatever is wrong with it. */
#ifndef EDITOR_CANVAS_H
#define EDITOR_CANVAS_H

#include "game/playable.h"

/* The last verdict, which may be a few frames behind the draft, and the start that it blames. */
extern Fault canvas_fault;
extern uint8_t canvas_culprit;

/* Starts a dark screen with the whole draft on it. */
void canvas_begin(void);

/* The cursor must be hidden while the draft's cell or its mirror is changed. */
void canvas_hide_cursor(void);
void canvas_show_cursor(void);

/* Draws what has changed in the draft, or as much of that as a frame has time for. */
void canvas_update(void);

/* A frame's work: blinks, checks the draft a little further, and updates. */
void canvas_pass_frame(void);

/* Brings canvas_fault up to date at once. */
void canvas_finish_check(void);

#endif
