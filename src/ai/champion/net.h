/*
 * Champion's score for a move: a network with one hidden layer of 16 byte-sized units.
 *
 * Each sense has a few rising thresholds, and the highest that it reaches picks a row of weights. A
 * unit sums its weights in the picked rows, modulo 256. The score adds the even-numbered units that
 * are positive and subtracts the odd-numbered ones, so nothing is ever multiplied.
 */
#ifndef AI_CHAMPION_NET_H
#define AI_CHAMPION_NET_H

#include "ai/champion/senses.h"

enum { NET_UNITS = 16, NET_EVEN = 1024 };

/* Row 0 is all zeroes. `make train-champion` writes these. */
extern const int8_t NET_WEIGHTS[NET_UNITS][SENSE_ROWS];

/* Scores sense[]: higher is better, and NET_EVEN is the middle of the range. */
uint16_t net_evaluate(void);

#endif
