/* The intents of a round, from which it can be played again. */
#ifndef GAME_RECORDING_H
#define GAME_RECORDING_H

#include <stdint.h>

/* Two riders have twice as many. A longer round is not recorded, and so cannot be played again. */
enum { RECORDING_TICKS = 448 };

/* Between matches, the menus may borrow this. */
extern uint8_t recording_pairs[RECORDING_TICKS * 2];

/* The ticks that a recording of rules.riders can hold. */
uint16_t recording_limit(void);

/* Keeps rider_intent[] as those of the coming tick. */
void recording_keep(void);

/* Sets rider_intent[] to those kept for the coming tick, which is below the limit. */
void recording_recall(void);

#endif
