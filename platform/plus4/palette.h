/* Which of the TED's 121 colours each ink has. */
#ifndef PALETTE_H
#define PALETTE_H

#include "ted.h"

/* By Ink, and then two that tiles choose. A lit room has the colour of its rider's burnt walls. */
enum { PALETTE_FLOOR = INKS, PALETTE_OBSTACLE, PALETTE_SIZE };
extern Colour palette_inks[PALETTE_SIZE];

/* The luminance of the arena's border and obstacles, by row. */
extern const Colour palette_row_shine[SCREEN_ROWS];

/* Chooses the colours that depend on video_scheme and video_teams. */
void palette_begin(Scene scene);

#endif
