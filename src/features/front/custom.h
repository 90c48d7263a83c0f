/* The match that the lobby has set up. */
#ifndef FRONT_CUSTOM_H
#define FRONT_CUSTOM_H

/* Sets its rules, seats and occasion. */
void custom_prepare(void);

/* Plays it, and its rematches. */
void custom_play(void);

#endif
