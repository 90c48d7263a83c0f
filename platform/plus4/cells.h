/* The screen's cells, as the frame interrupt writes them. */
#ifndef CELLS_H
#define CELLS_H

#include "gliders.h"
#include "ted.h"

/* Draws the tiles that have been shown, in the colours of palette.h. */
void cells_draw_queue(void);

/*
 * A slot is a glyph that is redrawn as something glides, and the one cell that shows it. Slot N is
 * glider N's, and each head has another for the cell behind it. Their glyphs follow the tiles'.
 */
enum { SLOT_BEHIND = GLIDERS, SLOT_COUNT = SLOT_BEHIND + GLIDER_SEATS };
enum { SLOT_FIRST_GLYPH = ALL_TILES, SLOT_GLYPHS_END = SLOT_FIRST_GLYPH + SLOT_COUNT };

/* The page of each slot's cell, or 0 while it is off the screen. */
extern uint8_t slot_page[SLOT_COUNT];

/* What each covers. A tile that is drawn there meanwhile comes here instead. */
extern Tile slot_tile[SLOT_COUNT];
extern Colour slot_colour[SLOT_COUNT];

/* The tile behind each head whose glyph has been copied, for speed. SLOT_NO_COPY forgets it. */
enum { SLOT_NO_COPY = 0xff };
extern Tile slot_copied[GLIDER_SEATS];

/* The arguments of what follows. */
DECLARE_HOT(uint8_t, slot_x);
DECLARE_HOT(uint8_t, slot_y);
DECLARE_HOT(Colour, slot_tint);
DECLARE_HOT(const uint8_t *, slot_front);

/* Moves a slot to that cell, in slot_tint. It stays off if the cell is off the screen, or taken. */
void slot_place(uint8_t slot);

void slot_lift(uint8_t slot);
void slots_lift(void);

/* Draws a seat's head so many dots short of its cell, and cools the cell behind it or lifts that.
 */
DECLARE_HOT(uint8_t, slot_short);
void slot_draw_head(uint8_t seat);

/* Draws slot_front in the slot behind a seat's head, over the tile that it covers. */
void slot_draw_behind(uint8_t seat);

/* Draws in a slot the dots of slot_front that are in slot_columns, a bit each. */
DECLARE_HOT(uint8_t, slot_columns);
void slot_draw_columns(uint8_t slot);

#endif
