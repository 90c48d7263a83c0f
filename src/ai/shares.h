/* Shares a tick's budget among the computer riders, by how much each has to think about. */
#ifndef AI_SHARES_H
#define AI_SHARES_H

#include "ai/think.h"

/* What a rider needs to do more than swerve. Each gets this first, if there is enough for all. */
#define SHARE_LEAST WORK(7200)

/* The claims that have not been paid yet. */
extern uint8_t shares_waiting;

/* Enters a claim for the thinking rider. `gap` is how far its nearest rival was at the last tick.
 */
void shares_claim(uint8_t gap);

/* Makes think_budget the pool that the claims are paid from. */
void shares_pool(void);

/* Returns to the pool what is left of think_budget, and sets it to the thinking rider's share. */
void shares_pay(void);

#endif
