/* The way from one feature to the next. No feature calls another. */
#include "features/arcade/arcade.h"
#include "features/brains/brains.h"
#include "features/duel/duel.h"
#include "features/editor/editor.h"
#include "features/front/custom.h"
#include "features/front/demo.h"
#include "features/front/lobby.h"
#include "features/front/standings.h"
#include "features/front/title.h"
#include "features/gauntlet/gauntlet.h"
#include "features/link/screens/menu.h"
#include "features/podium/podium.h"
#include "features/rooms/rooms.h"
#include "records/settings.h"
#include "ui/controls.h"

static void start(void)
{
    if (settings[SETTING_MODE] == MODE_GAUNTLET) {
        gauntlet_play();
        standings_enter();
    } else if (settings[SETTING_MODE] == MODE_DUEL) {
        duel_prepare();
        if (settings[SETTING_RIVAL] < LEVEL_FLAT) {
            podium_attend();
            duel_ride();
        } else {
            podium_attend_brain();
            brains_duel();
        }
    } else {
        custom_prepare();
        podium_attend();
        custom_play();
    }
}

static void visit_lobby(void)
{
    LobbyChoice choice = MENU_BACK;

    podium_begin_evening();
    while ((choice = lobby_choose(choice)) != MENU_BACK) {
        if (choice == LOBBY_LINK)
            link_menu_run();
        else if (choice == LOBBY_EDITOR)
            editor_run();
        else
            start();
    }
}

static void run(void)
{
    uint8_t demos = 0;

    title_begin();
    controls_await(0, 1); /* a drive can take seconds, so the logo goes up first */
    arcade_install();
    referee_of_rooms = rooms_follow;
    settings_load();
    for (;;) {
        if (title_show())
            visit_lobby();
        else
            demo_play(demos++);
        title_begin();
    }
}

/* A port's start-up has nothing to return to, and this never does. */
int main(void)
{
    run();
    return 0;
}
