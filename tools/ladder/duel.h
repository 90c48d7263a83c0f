/* Seeded duels, played by the game's own rules. */
#ifndef LADDER_DUEL_H
#define LADDER_DUEL_H

#include "bitboard.h"
#include "dice.h"
#include "game/rules.h"

enum { DUELLISTS = 2, DUEL_MIN_SIDE = 10 };

typedef struct {
    int width, height; /* at least DUEL_MIN_SIDE each, and ARENA_FITS */
    int blocks;        /* pairs of obstacles, of up to 3x3 cells */
} Ground;

extern const int TICK_MS[SPEEDS];

/* It sets the budgets. SPEED_NORMAL, unless it is changed. */
extern Speed duel_speed;

/*
 * Begins a round with the starts and obstacles point-symmetric. A start is in the middle
 * half of the rows, 3 to 8 cells from the side wall (at most two fifths of the width), and heads
 * any way but at that wall.
 */
void duel_begin(Ground ground, Dice *dice);

/* Plays rider_intent[], and takes the riders' new cells out of `floor`. */
void duel_tick(Bitboard *floor);

#endif
