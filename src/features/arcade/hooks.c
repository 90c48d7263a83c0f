/* Resident in every image that has Arcade: the table must stay within reach. */
#include "features/arcade/arcade.h"
#include "features/arcade/rules/tick.h"
#include "features/arcade/sights.h"
#include "features/arcade/tactics.h"
#include "game/mode.h"

void ENTRY(arcade_install)(void)
{
    static const ModeFunction ARCADE[HOOKS] = {arcade_begin,  arcade_move,   arcade_settle,
                                               arcade_budget, arcade_think,  arcade_steer,
                                               arcade_draw,   arcade_update, arcade_make_rules};

    mode_hooks = ARCADE;
}
