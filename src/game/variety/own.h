/* The player's own arenas, which follow TOUR in the catalogue. records/shelf keeps this list. */
#ifndef GAME_VARIETY_OWN_H
#define GAME_VARIETY_OWN_H

#include "game/catalogue.h"

/* An own arena's id is OWN_ID plus its number, so it may be renamed and still be the chosen one. */
enum { OWN_ARENAS = 4 };
#define OWN_ID 0xfff0U

extern Layout *own_layouts[OWN_ARENAS];
extern uint8_t own_count;

/* The arena at LAYOUT_DRAFT: the editor's, or one that a linked host has sent. */
extern Layout *own_draft;

#endif
