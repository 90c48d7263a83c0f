/* Three, two, one. */
#ifndef PLAY_COUNTDOWN_H
#define PLAY_COUNTDOWN_H

#include "platform.h"

/* Before a round's first tick it also names each rider. Returns 0 if one of `stop` is pressed. */
uint8_t countdown(Buttons stop);

#endif
