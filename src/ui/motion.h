/*
 * What moves between ticks. A head glides from the cell that it left to the one that the rules have
 * put it in, and uncovers its wall as it goes. It never runs ahead of the rules, so it cannot lie.
 * In an image without this module, heads are cells and jump.
 */
#ifndef UI_MOTION_H
#define UI_MOTION_H

#include "game/rules.h"

/* Notes where the riders are on a new picture of the arena. */
void motion_begin(void);

/*
 * Glides each rider to where it now is, over one beat of ui/pace.h. One that has gone more than two
 * cells jumps. It comes between paint_changes() and video_show(), and waits out a crowded
 * Turbo tick's PORT_TURBO_LAG.
 */
void motion_tick(void);

/* Turns the gliders back into cells, so that a box can cover them. */
void motion_rest(void);

/* Rests, and celebrates the round's winner if it has one. */
void motion_end_round(void);

#endif
