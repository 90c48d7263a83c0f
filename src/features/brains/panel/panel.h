/* The occasion of a duel with a brain: it rides in the rival's seat, with its panel beside it. */
#ifndef BRAINS_PANEL_PANEL_H
#define BRAINS_PANEL_PANEL_H

#include <stdint.h>

void panel_begin_round(void);

/* Takes up the brain that ai_level[] names, and draws its panel with every lamp out. */
void panel_draw(void);

/* Sets the brain's next intent, and shows it settling. */
void panel_think(void);

/* Lets the player inspect the last move. Returns 0 if they choose to quit. */
uint8_t panel_pause(void);

#endif
