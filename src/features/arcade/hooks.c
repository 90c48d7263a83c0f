/*
 * Resident in every image that has Arcade. The table must stay within reach, and the lobby makes
 * rules while its variables are in the RAM that Arcade's share.
 */
#include "features/arcade/arcade.h"
#include "features/arcade/border_stick.h"
#include "features/arcade/fetch.h"
#include "features/arcade/rules/tick.h"
#include "features/arcade/sights.h"
#include "features/arcade/tactics.h"
#include "game/mode.h"
#include "records/settings.h"

static void make_rules(void)
{
    Setting setting;

    rules.pickups = 0;
    for (setting = SETTING_PICKUP + PICKUP_SWITCHES - 1; setting >= SETTING_PICKUP; --setting) {
        rules.pickups <<= 1;
        rules.pickups += settings[setting];
    }
}

void ENTRY(arcade_install)(void)
{
    static const ModeFunction ARCADE[HOOKS] = {arcade_begin,  arcade_move,   arcade_settle,
                                               arcade_budget, arcade_think,  arcade_steer,
                                               arcade_draw,   arcade_update, make_rules};

    mode_hooks = ARCADE;
    mode_fetcher = arcade_fetch;
}
