/* How much thinking a tick has room for. */
#ifndef AI_BUDGET_H
#define AI_BUDGET_H

#include "ai/think.h"

/* Whatever else works during a tick adds its cost here, and that tick's budget pays it. */
DECLARE_HOT(Work, budget_owed);

/* Sets think_budget to what a C64 has left of this tick, once the last one is played and drawn. */
void budget_for_tick(void);

#endif
