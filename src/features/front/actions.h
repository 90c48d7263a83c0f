/* What the items of the lobby and of the options do, when they are not settings. */
#ifndef FRONT_ACTIONS_H
#define FRONT_ACTIONS_H

#include "ui/menu.h"

/*
 * The lobby is left for MENU_BACK, which is the title, and LOBBY_*. It saves after those up to
 * ACTION_OPTIONS.
 */
typedef uint8_t LobbyChoice;
enum {
    LOBBY_START = MENU_BACK + 1,
    LOBBY_LINK,
    ACTION_OPTIONS,
    ACTION_HELP,
    ACTION_RECORDS,
    ACTION_PICKUPS,
    LOBBY_EDITOR
};

#endif
