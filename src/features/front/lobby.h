/* The main menu, where people join and choose what to play. */
#ifndef FRONT_LOBBY_H
#define FRONT_LOBBY_H

#include "features/front/actions.h"

/* Runs the lobby, coming back from its last choice. From the title, pad_number takes the lead. */
LobbyChoice lobby_choose(LobbyChoice after);

#endif
