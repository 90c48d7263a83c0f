/* The campaign for one. */
#ifndef GAUNTLET_GAUNTLET_H
#define GAUNTLET_GAUNTLET_H

#include <stdint.h>

/* Plays it with the leading pad until the lives or the stages run out, and sets last_run. */
void gauntlet_play(void);

/* Its occasion: a score bar of its own, and a round that ends with the player's crash. */
void gauntlet_draw_score(void);
uint8_t gauntlet_is_over(void);

#endif
