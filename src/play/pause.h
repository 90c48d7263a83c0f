/* The boxes that stop a match. Each returns 0 if the players choose to quit. */
#ifndef PLAY_PAUSE_H
#define PLAY_PAUSE_H

#include <stdint.h>

uint8_t pause_show(void);

/* For one who has asked to quit. */
uint8_t pause_confirm_quit(void);

#endif
