/* The box that stops a round. */
#ifndef PLAY_PAUSE_H
#define PLAY_PAUSE_H

#include <stdint.h>

/* Returns 0 if the players choose to quit. */
uint8_t pause_show(void);

#endif
