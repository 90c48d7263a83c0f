/* A turn of the bot protocol: "W H", then H rows of '#', ' ', '1' and '2'. */
#ifndef BOT_MAP_H
#define BOT_MAP_H

#include "game/cell.h"

#include <stdbool.h>
#include <stdio.h>

enum { MAP_SELF, MAP_RIVAL, MAP_RIDERS };
enum { MAP_MAX_SIDE = 50 };

/* The cells run from (1, 1) to (width, height), and all round them is solid. So is a rider. */
typedef struct {
    int width, height;
    int x[MAP_RIDERS], y[MAP_RIDERS];
    bool solid[MAP_MAX_SIDE + 2][MAP_MAX_SIDE + 2];
} Map;

extern const int MAP_STEP_X[HEADINGS], MAP_STEP_Y[HEADINGS];

/* A map that is all solid, with no riders. */
Map map_of_walls(int width, int height);

/* Returns false if the input ends between maps. A bad map ends the program, with a line on why. */
bool map_read(FILE *input, Map *map);

#endif
