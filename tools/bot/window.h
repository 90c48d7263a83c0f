/*
 * The part of a map that the game's grid holds: all that matters of it, or a window round the bot.
 */
#ifndef BOT_WINDOW_H
#define BOT_WINDOW_H

#include "map.h"

/*
 * Returns a map of a size that ARENA_FITS, with both riders on it. A rival beyond the window has a
 * stand-in: where it would first come in, or walled up in a corner if it never could.
 */
Map window_of(const Map *map);

#endif
