#include "features/brains/brains.h"

#include "features/brains/panel/panel.h"
#include "play/contest.h"
#include "play/occasion.h"

void ENTRY(brains_duel)(void)
{
    occasion.begin_round = panel_begin_round;
    occasion.think = panel_think;
    occasion.draw_surroundings = panel_draw;
    occasion.pause = panel_pause;
    contest_run();
}
