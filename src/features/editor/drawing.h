/* The stick's work on the draft. */
#ifndef EDITOR_DRAWING_H
#define EDITOR_DRAWING_H

/* Lets the player draw, ride and save the draft, until the player leaves it. */
void drawing_run(void);

#endif
