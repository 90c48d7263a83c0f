#include "play/referee.h"

#include "ai/sprint.h"

void referee_tick(void)
{
    Outcome outcome;

    if (round_outcome != ROUND_RUNNING || !(round_sprint || round_crashes))
        return;
    outcome = sprint_follow();
    if (outcome != ROUND_RUNNING)
        round_award(outcome);
}
