/* Sets the pictures out beside the arena, and makes lamps of their live cells. */
#ifndef BRAINS_PANEL_BOARD_H
#define BRAINS_PANEL_BOARD_H

#include <stdint.h>

/* For a kind of brain, in the chosen drawing. The lamps are yet to be shown. */
void board_lay(uint8_t kind);

/* Keeps the motor neuron that steers left first in the picture, whichever side that now is. */
void board_face(void);

#endif
