/* Ends the rounds that are not worth riding out. */
#ifndef PLAY_REFEREE_H
#define PLAY_REFEREE_H

/* Call after each tick that is ridden live. It may award the round. */
void referee_tick(void);

#endif
