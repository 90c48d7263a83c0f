#include "features/front/custom.h"

#include "game/mode.h"
#include "play/contest.h"

void ENTRY(custom_play)(void)
{
    if (rules.mode != MODE_ARCADE || mode_fetch())
        contest_run();
}
