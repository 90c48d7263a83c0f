/* The intents of a round, from which it can be played again. */
#ifndef GAME_RECORDING_H
#define GAME_RECORDING_H

/* A longer round is not recorded beyond this, and so cannot be played again. */
enum { RECORDING_TICKS = 448 };

/* Keeps rider_intent[] as those of the coming tick. */
void recording_keep(void);

/* Sets rider_intent[] to those kept for the coming tick, which is below RECORDING_TICKS. */
void recording_recall(void);

#endif
