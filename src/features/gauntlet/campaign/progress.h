/*
 * What a run leaves in the records: a medal for each stage, and the furthest stage reached. An
 * image may go without this folder, and so without the map and the ending too.
 */
#ifndef GAUNTLET_CAMPAIGN_PROGRESS_H
#define GAUNTLET_CAMPAIGN_PROGRESS_H

#include <stdint.h>

/* For clearing a stage; at the run's first try; and with a rival trapped as well. */
typedef uint8_t Medal;
enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD };

/* The records keep four medals in a byte, the first in its lowest bits. */
enum { MEDAL_BITS = 2, MEDAL_MASK = 3, MEDALS_A_BYTE = 4 };

/* What the last round won, if that was better than the stage's medal so far. */
extern Medal progress_new_medal;

/* Whether the run has lost a life on the stage that it is at. */
extern uint8_t progress_has_crashed;

/* Counts the round of a stage, from 0, before its result is shown. The last leads to the ending. */
void progress_count_round(uint8_t stage);

/* That round's share of the occasion. */
uint8_t progress_await_ending(void);

#endif
