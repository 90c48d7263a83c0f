/* Draws the pictures of pictures.h beside the arena, and makes a lamp of each cell that changes. */
#ifndef BRAINS_PANEL_BOARD_H
#define BRAINS_PANEL_BOARD_H

#include <stdint.h>

/* For a kind of brain, in the chosen drawing. The lamps are yet to be shown. */
void board_lay(uint8_t kind);

/* Keeps the motor neuron that steers left first in the picture, whether that is near or far. */
void board_face(void);

#endif
