/* Many games between two players, and what they show. */
#ifndef LADDER_SERIES_H
#define LADDER_SERIES_H

#include "duel.h"
#include "player.h"

enum { SERIES_MAX_GAMES = 65536 };

typedef struct {
    int wins, draws, losses; /* of the first player */
    int distinct;            /* games whose final walls differ, even when mirrored or turned */
    double share;            /* of the points, a draw being half */
    double low, high;        /* Wilson's 95% interval, as if only the distinct games were played */
} Series;

/* Plays each start from both seats, so `games` is even. */
Series series_play(Player players[DUELLISTS], Ground ground, int games, Dice seed);

#endif
