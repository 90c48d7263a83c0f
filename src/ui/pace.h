/* The beat of the ticks: a whole number of frames each, chosen for the machine's frame rate. */
#ifndef UI_PACE_H
#define UI_PACE_H

#include <stdint.h>

/* The frames of the beat that is running. */
extern uint8_t pace_beat_frames;

/* The frames of a tick at rules.speed, or in a sprint. */
uint8_t pace_tick_frames(void);

/* Starts a beat of so many frames. */
void pace_begin(uint8_t frames);

/* Returns in the last frame before the next beat, or at once if that has come. */
void pace_wait_for_eve(void);

/* Returns once so many frames have passed since the last beat. */
void pace_lag(uint8_t frames);

/* Returns in the frame of the next beat. A late beat is not made up for. */
void pace_wait(void);

#endif
