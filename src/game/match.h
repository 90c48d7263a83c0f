/* A match: rounds until one side has won rules.wins of them, or as many points. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "game/round.h"

extern uint16_t match_seed;
extern uint8_t match_rounds;           /* played and scored so far, modulo 256 */
extern uint8_t match_wins[MAX_RIDERS]; /* by seat: team-mates score together */
extern Outcome match_winner;           /* a side, or ROUND_RUNNING */

/* At seat * HIT_KINDS + hit: how often that rider crashed into that, up to MAX_TALLY. */
enum { MAX_TALLY = 99 };
extern uint8_t match_hits[MAX_RIDERS * HIT_KINDS];

void match_begin(uint16_t seed);

/* Lays out the next round and begins it. Until it is scored, it can be begun again. */
void match_begin_round(void);

/* Counts the round that has just ended. */
void match_score_round(void);

#endif
