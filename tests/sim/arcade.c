#include "arcade.h"

#include "features/arcade/rules/tick.h"
#include "features/arcade/tactics.h"
#include "game/mode.h"

void arcade_choose(uint8_t pickups)
{
    static const ModeFunction UNSEEN[HOOKS] = {arcade_begin, arcade_move, arcade_settle,
                                               arcade_budget, arcade_think};

    mode_hooks = UNSEEN;
    rules.mode = MODE_ARCADE;
    rules.pickups = pickups;
}
