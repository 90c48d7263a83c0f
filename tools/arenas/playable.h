/* Whether a well-formed drawing can be played on. */
#ifndef ARENAS_PLAYABLE_H
#define ARENAS_PLAYABLE_H

#include "drawing.h"

/* Refuses a drawing in which a start is walled in, or faces a wall or a rival at close range. */
void playable_check(const Drawing *drawing);

#endif
