/* Whole matches, by the rules, the seats and the occasion as they stand. */
#ifndef PLAY_CONTEST_H
#define PLAY_CONTEST_H

#include <stdint.h>

/*
 * Plays the match's next round, scores it, and counts it in the records. Returns 0 if it was quit.
 */
uint8_t contest_round(void);

/* Plays a match that has begun, up to its last round's result. Returns 0 if it was quit. */
uint8_t contest_play_out(void);

/* The same, for a new match. */
uint8_t contest_match(void);

/* Plays a match and its rematches. */
void contest_run(void);

#endif
