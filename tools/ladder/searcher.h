/* The reference opponents: alpha-beta searches for territory, with no budget. */
#ifndef LADDER_SEARCHER_H
#define LADDER_SEARCHER_H

#include "bitboard.h"
#include "dice.h"

enum { SEARCHER_WIN = 100000, HEAD_ON_SHY = -SEARCHER_WIN / 2 };

typedef struct {
    int rounds;     /* a round is its own move, then the rival's best reply knowing it */
    int head_on;    /* what it takes a crash of both riders to be worth */
    int cell_value; /* of a cell that it reaches first */
    int edge_value; /* of a pair of such cells that are neighbours */
    bool rams;      /* it takes any cell that the rival could take next, without a search */
} Searcher;

/* Whether no cell of `floor` can be reached by both riders of a duel. */
bool searcher_sees_apart(const Bitboard *floor);

/* The move of a rider in a duel on `floor`. The dice choose between equal moves. */
Heading searcher_steer(const Searcher *searcher, const Bitboard *floor, uint8_t seat, Dice *dice);

#endif
