/* Sets of cells, a word a column, for searches that have no budget. */
#ifndef LADDER_BITBOARD_H
#define LADDER_BITBOARD_H

#include "game/cell.h"

#include <stdbool.h>

enum { BITBOARD_COLUMNS = 48 };

typedef struct {
    _Alignas(64) uint32_t column[BITBOARD_COLUMNS];
} Bitboard;

typedef struct {
    int x, y;
} Spot;

static inline Spot spot_beside(Spot spot, Heading heading)
{
    return (Spot){spot.x + (heading == EAST) - (heading == WEST),
                  spot.y + (heading == SOUTH) - (heading == NORTH)};
}

static inline bool bitboard_has(const Bitboard *cells, Spot spot)
{
    return cells->column[spot.x] >> spot.y & 1;
}

static inline void bitboard_flip(Bitboard *cells, Spot spot)
{
    cells->column[spot.x] ^= 1U << spot.y;
}

/* The floor of the arena as it stands. */
Bitboard bitboard_of_floor(void);

int bitboard_count(const Bitboard *cells);

/* How many pairs of the cells are neighbours. */
int bitboard_edges(const Bitboard *cells);

/* Whether no other cell of `floor` is next to these cells or to `head`. */
bool bitboard_is_sealed(const Bitboard *cells, Spot head, const Bitboard *floor);

/* The cells of `floor` that a rider at `head`, which is not among them, can reach. */
Bitboard bitboard_room(const Bitboard *floor, Spot head);

/* The cells of `floor` that each of two riders reaches strictly first. */
void bitboard_divide(const Bitboard *floor, const Spot head[2], Bitboard territory[2]);

#endif
