/* Chip mode's short trails, whose tails follow their riders. */
#ifndef GAME_TAILS_H
#define GAME_TAILS_H

#include "game/rules.h"

enum { TAIL_LENGTH = 16 }; /* cells, the head included */

/* The oldest cell of each trail. */
extern uint8_t tail_x[MAX_RIDERS], tail_y[MAX_RIDERS];

void tails_begin(void);

/* Frees the oldest cell of each trail that has grown too long. */
void tails_follow(void);

#endif
