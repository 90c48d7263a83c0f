/* The main menu, where people join and choose what to play. */
#ifndef FRONT_LOBBY_H
#define FRONT_LOBBY_H

#include "ui/menu.h"

/* What the lobby is left for. MENU_BACK is the title. */
typedef uint8_t LobbyChoice;
enum { LOBBY_START = MENU_BACK + 1, LOBBY_LINK, LOBBY_CHOICES_END };

/* Runs the lobby, coming back from its last choice. From the title, pad_number takes the lead. */
LobbyChoice lobby_choose(LobbyChoice after);

#endif
