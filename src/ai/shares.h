/* Shares a tick's budget among the computer riders, by how much each has to think about. */
#ifndef AI_SHARES_H
#define AI_SHARES_H

#include "ai/think.h"

/* What a rider needs to do more than swerve. Each gets this first, if there is enough for all. */
#define SHARE_LEAST WORK(7200)

/* How many riders are still waiting for their share. */
extern uint8_t shares_waiting;

/* Asks for a share for think_seat. `gap` is its nearest rival's distance at the last tick. */
void shares_claim(uint8_t gap);

/* Makes think_budget the pool that the claims are paid from. */
void shares_pool(void);

/* Returns to the pool what is left of think_budget, and sets it to the thinking rider's share. */
void shares_pay(void);

#endif
