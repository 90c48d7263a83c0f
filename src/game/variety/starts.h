/* Starts that change from round to round. */
#ifndef GAME_VARIETY_STARTS_H
#define GAME_VARIETY_STARTS_H

#include <stdint.h>

/* The clear cells ahead of a start that has moved. It is twice as far from the rider opposite. */
enum { STARTS_CLEAR_RUN = 6 };

/*
 * Moves the starts in rider_x[] and rider_y[]. Where walls and starts are the same in both mirrors,
 * they all move alike. Anywhere else the riders take turns at the drawn ones.
 */
void starts_change(uint8_t round_number);

#endif
