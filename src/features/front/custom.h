/* The match that the lobby has set up. */
#ifndef FRONT_CUSTOM_H
#define FRONT_CUSTOM_H

/* Plays it, and its rematches. */
void custom_play(void);

#endif
