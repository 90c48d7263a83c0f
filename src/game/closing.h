/*
 * The border that closes in, so that a round ends even if walls leave the floor.
 *
 * It takes one ring of the floor at a time, in two laps: the first warns, and the second closes. A
 * lap passes four cells a tick, which are mirror images, so it favours no start. It takes only
 * floor, so it never falls on a rider: a wall that it has passed turns to border as it leaves.
 */
#ifndef GAME_CLOSING_H
#define GAME_CLOSING_H

#include <stdint.h>

/* 0 at first. Odd laps warn, and even ones close. */
extern uint8_t closing_lap;

/* How many ticks of this lap have been played, from 1. */
extern uint8_t closing_ticks;

/* Goes on by a tick, once the round is a minute old. Makes up to four changes. */
void closing_advance(void);

/* Takes the cells that the grid's changes have freed, if it has passed them. */
void closing_mend(void);

#endif
