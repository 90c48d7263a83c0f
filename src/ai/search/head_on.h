/* Whether the nearest rival has swerved from a head-on crash in this round. */
#ifndef AI_SEARCH_HEAD_ON_H
#define AI_SEARCH_HEAD_ON_H

#include "ai/think.h"

/* By the thinker's seat: its rival has swerved from a cell that both could have ridden into. */
extern uint8_t head_on_rival_flinches[MAX_RIDERS];

void head_on_forget(void);

/* Call at each tick, after rivals_find(). */
void head_on_watch(void);

#endif
