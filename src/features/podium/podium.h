/* The end of a match: a podium, awards for what happened in it, and the evening's tally. */
#ifndef PODIUM_PODIUM_H
#define PODIUM_PODIUM_H

#include <stdint.h>

/* Starts the tally afresh. */
void podium_begin_evening(void);

/* Adds the podium to the occasion that has been prepared. */
void podium_attend(void);

/* The same, in an image where a brain's duel can reach the podium without a wait. */
void podium_attend_brain(void);

/* Its share of the occasion. */
uint8_t podium_await_next_round(void);

#endif
