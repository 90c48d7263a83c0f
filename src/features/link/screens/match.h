/* Matches against the other machine. */
#ifndef LINK_SCREENS_MATCH_H
#define LINK_SCREENS_MATCH_H

#include <stdint.h>

/* Whether the lobby has as many people as a side may have. */
uint8_t link_play_is_seated(void);

/* Lets a frame of a wait pass, and ends the link if fire is held. */
void link_idle(void);

/* Shows a page that says what link_idle() is waiting for, and how to give up. */
void link_play_show_wait(const char *what);

/* Plays matches on a connected link until it ends. Returns whether one was cut short. */
uint8_t link_play(void);

#endif
