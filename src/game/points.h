/*
 * Scoring by points: one for each rival outlasted, and one for each that crashes into a rider's
 * wall. Team-mates pool theirs. An image may go without this module.
 */
#ifndef GAME_POINTS_H
#define GAME_POINTS_H

#include "game/rules.h"

/* 1 if this image has it. */
uint8_t points_exist(void);

/* What each side has gained in this round. */
uint8_t points_gained(uint8_t side);

void points_begin_round(void);

/* Counts the riders that have gone out since the last call, as having gone out together. */
void points_count(void);

/*
 * Adds the round to match_wins[], and returns 1, if the rules score by points. The match goes to a
 * side that has reached rules.wins and leads alone. Until then no score passes MAX_WINS.
 */
uint8_t points_score_round(void);

/* Whether a side that has scored before would reach rules.wins by taking the next round. */
uint8_t points_is_match_point(void);

#endif
