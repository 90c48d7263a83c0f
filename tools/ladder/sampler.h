/*
 * A reference opponent of another style than the searches: a Monte Carlo tree search in which both
 * riders move at once. No network is trained or tuned against it, so it tests strength on a
 * stranger.
 */
#ifndef LADDER_SAMPLER_H
#define LADDER_SAMPLER_H

#include "bitboard.h"
#include "dice.h"

/* The move of a rider in a duel on `floor`. */
Heading sampler_steer(const Bitboard *floor, uint8_t seat, Dice *dice);

#endif
