/*
 * A brain rides in the second seat, with its panel beside the arena. These are the only moves in to
 * src/panel and src/brain, and they need brains_fetch().
 */
#ifndef BRAINS_PANEL_PANEL_H
#define BRAINS_PANEL_PANEL_H

#include <stdint.h>

/* Takes up the brain that ai_level[] names, and draws its panel with every lamp out. */
void panel_draw(void);

/* Sets the brain's next intent, and shows it settling. */
void panel_think(void);

/* Lets the player inspect the last move. Returns 0 if they choose to quit. */
uint8_t panel_pause(void);

#endif
