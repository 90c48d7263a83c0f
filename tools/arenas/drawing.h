/* The drawing of an arena, as docs/arenas.md describes it. */
#ifndef ARENAS_DRAWING_H
#define ARENAS_DRAWING_H

#include "game/catalogue.h"
#include "game/layout.h"

enum { DRAWN_WALL = '#', DRAWN_FLOOR = '.' };

/* The letters of the starts, in the order of Layout's. */
#define START_LETTERS "ABCDLR"

typedef struct {
    const char *path;
    int width, height; /* of the floor, whose top left cell is (1, 1) */
    char cells[ARENA_HEIGHT + 2][ARENA_NARROW + 3];
    int line_of_row[ARENA_HEIGHT + 2];
    int start_x[STARTS], start_y[STARTS];
} Drawing;

/* Reads a rectangle with a whole border and each start once, or refuses the file. */
void drawing_read(Drawing *drawing, const char *path);

#endif
