/* A turn of the bot protocol: "W H", then H rows of '#', ' ', '1' and '2', the outer ring included.
 */
#ifndef BOT_MAP_H
#define BOT_MAP_H

#include "game/arena.h"

#include <stdbool.h>
#include <stdio.h>

enum { MAP_RIDERS = 2, MAP_MAX_WIDTH = ARENA_WIDE + 2, MAP_MAX_HEIGHT = ARENA_TALL + 2 };

typedef struct {
    int width, height;
    int x[MAP_RIDERS], y[MAP_RIDERS]; /* the bot itself, then its rival */
    bool solid[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
} Map;

/* Returns false if the input ends between maps. A bad map ends the program, with a line on why. */
bool map_read(FILE *input, Map *map);

#endif
