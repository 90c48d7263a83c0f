/* Avoiding head-on crashes, by whether the nearest rival has swerved from one in this round. */
#ifndef AI_SEARCH_HEAD_ON_H
#define AI_SEARCH_HEAD_ON_H

#include "ai/think.h"

#define HEAD_ON_WORK WORK(2400) /* for three moves; only riders within reach count */
enum { HEAD_ON_REACH = 3 };

/* By the thinker's seat: its rival has swerved from a cell that both could have ridden into. */
extern uint8_t head_on_rival_flinches[MAX_RIDERS];

void head_on_forget(void);

/* Call at each tick, after rivals_find(). */
void head_on_watch(void);

/*
 * Whether the selected move risks a crash with another rider that is not worth taking. The marks
 * must hold a Voronoi search. `network_chooses`: Champion's network weighs what is left.
 */
uint8_t head_on_risk(uint8_t network_chooses);

#endif
