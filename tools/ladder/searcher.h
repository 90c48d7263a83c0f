/* Reference opponents: alpha-beta searches for territory, free of the 6502's budget. */
#ifndef LADDER_SEARCHER_H
#define LADDER_SEARCHER_H

#include "bitboard.h"
#include "dice.h"

enum {
    SEARCHER_WIN = 100000,
    HEAD_ON_SHY = -SEARCHER_WIN / 2,
    SEARCHER_NO_MOVE = -3 * SEARCHER_WIN
};

typedef struct {
    int rounds;     /* a round is its own move, then the rival's best reply knowing it */
    int nodes;      /* if not 0, it deepens instead, until it has valued this many positions */
    int head_on;    /* its value for a crash of both riders */
    int cell_value; /* of a cell that it reaches first */
    int edge_value; /* of a pair of such cells that are neighbours */
    bool chambers; /* it counts only what it could fill (chambers.h), and searches when apart too */
    bool rams;     /* it takes any cell that the rival could take next, without a search */
} Searcher;

/* The strongest reference opponent, and the trainer's teacher. */
extern const Searcher SEARCHER_CHAMBERS;

/* Whether no cell of `floor` can be reached by both riders of a duel. */
bool searcher_sees_apart(const Bitboard *floor);

/* The move of a rider in a duel on `floor`. The dice choose between equal moves. */
Heading searcher_steer(const Searcher *searcher, const Bitboard *floor, uint8_t seat, Dice *dice);

/* The exact value of each heading, or SEARCHER_NO_MOVE for one into a wall. */
void searcher_value_moves(const Searcher *searcher, const Bitboard *floor, uint8_t seat,
                          int values[HEADINGS]);

#endif
