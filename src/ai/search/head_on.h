/* Head-ons: which cells to fear, by what the nearest rival has shown of its nerve in this round. */
#ifndef AI_SEARCH_HEAD_ON_H
#define AI_SEARCH_HEAD_ON_H

#include "ai/think.h"

#define HEAD_ON_WORK WORK(2400) /* for three moves. Only riders within HEAD_ON_REACH are feared.   \
                                 */
enum { HEAD_ON_REACH = 3 };

/* By the thinker's seat: its rival has swerved from a cell that both could have ridden into. */
extern uint8_t head_on_rival_flinches[MAX_RIDERS];

void head_on_forget(void);

/* Call at each tick, after rivals_find(). */
void head_on_watch(void);

/*
 * Whether the move in hand risks a crash that the rider should not. The marks must hold a sweep.
 * `judging` says that Champion's network will choose among the moves that are left.
 */
uint8_t head_on_risk(uint8_t network_chooses);

#endif
