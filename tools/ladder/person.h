/*
 * A stand-in for a practised person, in any match on the grid. It plays for territory one move
 * ahead, against its nearest rival, and in Turbo teleports but never boosts. It is a model, fitted
 * to no real player:
 *
 *   it reacts in 250 ms: it sees its rivals as they were then, and expects them to have gone
 * straight; it slips: a turn may come a tick late, and the shorter the tick, the more often.
 */
#ifndef LADDER_PERSON_H
#define LADDER_PERSON_H

#include "bitboard.h"
#include "dice.h"
#include "game/riders.h"

enum { PERSON_MEMORY = 8 }; /* ticks: more than a reaction takes at any speed */

typedef struct {
    Bitboard floor;
    Spot head[MAX_RIDERS];
    Heading heading[MAX_RIDERS];
} Sight;

typedef struct {
    Sight seen[PERSON_MEMORY]; /* by round_ticks */
} Person;

/* Call at every tick of a round, from the first. */
Intent person_steer(Person *person, uint8_t seat, Dice *dice);

#endif
