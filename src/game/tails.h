/* Chip mode's short trails, whose tails follow their riders. */
#ifndef GAME_TAILS_H
#define GAME_TAILS_H

enum { TAIL_LENGTH = 16 }; /* cells, the head included */

void tails_begin(void);

/* Frees the oldest cell of each trail that has grown too long. */
void tails_follow(void);

#endif
