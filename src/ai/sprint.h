/*
 * Nobody watches the computer riders for long. Once the last person is out they sprint: they ride
 * faster than any speed, for a fixed number of ticks, and then the most territory takes the round.
 */
#ifndef AI_SPRINT_H
#define AI_SPRINT_H

#include "game/round.h"

enum { SPRINT_TICKS = 48 };

/*
 * Call after a crash that leaves the round running, and after each tick of the sprint. It starts
 * round_sprint and counts it down. Returns ROUND_RUNNING, or at the end the side with the most
 * floor that it can reach before any rival, which a 6502 takes 0.2 s a rider to count. If two have
 * as much, the round is drawn.
 */
Outcome sprint_follow(void);

#endif
