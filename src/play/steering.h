/* Turns what people do with their sticks into intents. */
#ifndef PLAY_STEERING_H
#define PLAY_STEERING_H

#include <stdint.h>

/* Drops the turns and powers that were still waiting when the last round ended. */
void steering_forget(void);

/* Call after each countdown. A stick that is already held counts, but held fire cannot pause. */
void steering_begin(void);

/* Takes the pads' changes so far, which leaves less for steering_tick() to do on the beat. */
void steering_listen(void);

/* Sets each person's intent for the coming tick. Returns 0, and sets none, if one wants a pause. */
uint8_t steering_tick(void);

#endif
