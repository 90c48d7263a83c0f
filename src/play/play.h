/* Plays a round on the screen. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include <stdint.h>

/* Plays the match's next round from its countdown to its last crash. Returns 0 if it was quit. */
uint8_t play_round(void);

/* Counts down, and starts the tune and the beat. Returns 0 if it is interrupted. */
uint8_t play_count_in(void);

/* Starts a dark screen with the arena and its bars. */
void play_draw_arena(void);

/* Plays rider_intent[], and shows and sounds what happens. */
void play_tick(void);

/* Lets the explosions and the fuses of an ended round burn out. */
void play_aftermath(void);

#endif
