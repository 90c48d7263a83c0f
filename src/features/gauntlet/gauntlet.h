/* The campaign for one. */
#ifndef GAUNTLET_GAUNTLET_H
#define GAUNTLET_GAUNTLET_H

/* Plays it from the first stage with the leading pad, until the lives or the stages run out. */
void gauntlet_play(void);

/* Draws its own score bar. */
void gauntlet_draw_score(void);

#endif
