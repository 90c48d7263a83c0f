/*
 * The pick-ups on the floor. They come in waves of four alike, at mirror images of one cell, so no
 * seat is favoured. They are not in the grid: to a step or a search, their cells are floor.
 */
#ifndef ARCADE_PICKUPS_H
#define ARCADE_PICKUPS_H

#include "features/arcade/rules/state.h"

/* A wave's pick-ups are top left, top right, bottom left and bottom right. */
enum { WAVES = 2, WAVE_RIGHT = 1, WAVE_BOTTOM = 2, WAVE_SIZE = 4, PICKUPS = WAVES * WAVE_SIZE };

/* The waves take turns to age, a tick each. One that has gone is ITEM_NONE. */
extern Item wave_item[WAVES];
extern uint8_t wave_turns[WAVES]; /* until it goes, or may come */

/* One that has been taken is in column 0. */
extern uint8_t pickup_x[PICKUPS], pickup_y[PICKUPS];

void pickups_begin(void);

/* Gives each pick-up that has been ridden over to that rider, in place of what it held. */
void pickups_collect(void);

/* Ages the wave whose turn it is: round_ticks & 1. A new one needs all four of its cells free. */
void pickups_renew(void);

#endif
