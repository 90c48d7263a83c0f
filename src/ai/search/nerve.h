/* Head-ons: which cells to fear, by what the nearest rival has shown of its nerve in this round. */
#ifndef AI_SEARCH_NERVE_H
#define AI_SEARCH_NERVE_H

#include "ai/think.h"

#define NERVE_WORK WORK(2400) /* for three ways. Only riders within NERVE_RANGE are feared. */
enum { NERVE_RANGE = 3 };

/* By the thinker's seat: its rival has swerved from a cell that both could have ridden into. */
extern uint8_t nerve_rival_flinches[MAX_RIDERS];

void nerve_forget(void);

/* Call at each tick, after rivals_find(). */
void nerve_watch(void);

/*
 * Whether the way in hand risks a crash that the rider should not. The marks must hold a sweep.
 * `judging` says that Champion's network will choose among the ways that are left.
 */
uint8_t nerve_fears_way(uint8_t judging);

#endif
