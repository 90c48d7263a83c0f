/* Matches against the other machine. */
#ifndef LINK_SCREENS_MATCH_H
#define LINK_SCREENS_MATCH_H

#include <stdint.h>

/* Whether the lobby has as many people as a side may have. */
uint8_t link_play_is_seated(void);

/* Plays matches on a connected link until it ends. Returns whether one was cut short. */
uint8_t link_play(void);

#endif
