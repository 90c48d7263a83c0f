/* The last seconds of a round again, slowly. */
#ifndef PLAY_REPLAY_H
#define PLAY_REPLAY_H

#include <stdint.h>

/* Whether the round that has just ended fits in the recording. */
uint8_t replay_is_possible(void);

/* Replays the round just scored, and leaves it as it ended. Fire cuts it short. */
void replay_show(void);

#endif
