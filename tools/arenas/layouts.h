/* Between an arena's file and the game's Layout. */
#ifndef ARENAS_LAYOUTS_H
#define ARENAS_LAYOUTS_H

#include "drawing.h"

#include <stdio.h>

/* Gives a layout the name of a .txt file, or refuses the file. */
void layout_name(Layout *layout, const char *path);

/*
 * Reads a drawing, and gives the layout all but its name and id. Refuses one that is not playable.
 */
void layout_read(Layout *layout, Drawing *drawing, const char *path);

/* Prints the drawing of a playable layout. */
void layout_print(const Layout *layout, FILE *file);

#endif
