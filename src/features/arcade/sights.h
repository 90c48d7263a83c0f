/* What Arcade lays over the arena's picture and the score bar, and its sounds. */
#ifndef ARCADE_SIGHTS_H
#define ARCADE_SIGHTS_H

/* HOOK_DRAW and HOOK_UPDATE. */
void arcade_draw(void);
void arcade_update(void);

#endif
