/* The floor's top left quarter, and dice. What is chosen there and mirrored favours no seat. */
#ifndef GAME_VARIETY_QUARTER_H
#define GAME_VARIETY_QUARTER_H

#include <stdint.h>

/* Starts the dice, from the match's seed. */
void quarter_seed(uint8_t round_number);

/* A number from 0 to `sides` - 1. */
uint8_t quarter_throw(uint8_t sides);

/* Move the grid's cursor to its mirror image, across or down. */
void quarter_flip_x(void);
void quarter_flip_y(void);

/* Puts the cursor on the image of the first rider's start that is in the quarter. */
void quarter_find_start(void);

#endif
