/* Lays out the floor and the riders for a round. */
#ifndef GAME_LAYOUT_H
#define GAME_LAYOUT_H

#include "game/arena.h"

/* rules.layout is a place in the catalogue, or one of the last two here. */
enum {
    LAYOUT_OPEN = 0,     /* the open floor, 30x22, is always the first */
    LAYOUT_DRAFT = 0xf8, /* own_draft. Its low bits choose the first colour scheme */
    LAYOUT_DUEL = 0xff,  /* an open square, with starts that the seed moves */
    LAYOUT_MARGIN = (ARENA_WIDE - ARENA_NARROW) / 2
};

/* Lays rules.layout and spawns the riders, facing the far side. */
void layout_lay(uint8_t round_number);

#endif
