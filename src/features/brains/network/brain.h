/* A rider that is a brain, alone or with search. It rides duels in Classic mode. */
#ifndef BRAINS_NETWORK_BRAIN_H
#define BRAINS_NETWORK_BRAIN_H

#include "features/brains/network/settle.h"

enum { BRAIN_FLAT, BRAIN_DEEP, BRAIN_KINDS };
enum { BRAIN_HEAD_START = 8 }; /* cells */

/* The panel's share of a tick. It is set aside even with no panel, so the moves are the same. */
#define BRAIN_PANEL_WORK WORK(19000)

/* Made from disk/brains. */
extern const Brain BRAINS[BRAIN_KINDS];

/* Whether a search checks each pick, with the budget that the settle leaves. */
extern uint8_t brain_searches;

/* The direction that the network picked, and the one ridden, which differs if overruled. */
extern uint8_t brain_pick, brain_move;

/* By direction: the search's value in cells, before the head start. All 0 with no search. */
extern uint8_t brain_values[MOTORS];

/* How many rounds deep the search got. */
extern uint8_t brain_rounds;

/* Forgets the last round. ai_begin_round() does as much, but may be out of reach. */
void brain_begin_round(uint8_t seat);

/*
 * A move is brain_look(), a settle, and brain_decide(), which sets the seat's intent. Together they
 * take a tick's budget, less the panel's share, and leave in think_budget what they did not need.
 * The rival must still be riding, ai_begin_round() must have been called, and the floor's marks be
 * 0.
 */
void brain_look(uint8_t seat);
void brain_decide(void);

/* All three. */
void brain_think(uint8_t seat);

/* The direction that is ridden if the network picks this one, given brain_values[]. */
uint8_t brain_verdict(uint8_t pick);

#endif
