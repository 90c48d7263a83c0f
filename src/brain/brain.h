/* A rider that is a brain, alone or with search. It rides duels in Classic mode. */
#ifndef BRAIN_BRAIN_H
#define BRAIN_BRAIN_H

#include "brain/settle.h"

enum { BRAIN_FLAT, BRAIN_DEEP, BRAIN_KINDS };
enum { BRAIN_HEAD_START = 8 }; /* cells */

/* Made from disk/brains. */
extern const Brain BRAINS[BRAIN_KINDS];

/* Whether Champion's sweep checks each pick, in the budget that the settle leaves. */
extern uint8_t brain_searches;

/* The side that the brain picked, and the one that is ridden: they differ if it was overruled. */
extern uint8_t brain_pick, brain_move;

/* By side: the cells that the search found the move worth, before the head start. Else all 0. */
extern uint8_t brain_worth[MOTORS];

/*
 * Sets a seat's intent, with a whole tick's budget less ai_reserve. The rival must still be riding,
 * and ai_begin_round() must have been called.
 */
void brain_think(uint8_t seat);

#endif
