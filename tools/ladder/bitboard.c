#include "bitboard.h"

#include "game/arena.h"

#include <string.h>

/*
 * As many columns as this machine's vector registers hold, and the shuffles that move them by one.
 */
#if defined(__AVX2__)
enum { LANES = 8 };
#define ONE_ON 1, 2, 3, 4, 5, 6, 7, 8
#define ONE_BACK 7, 8, 9, 10, 11, 12, 13, 14
#else
enum { LANES = 4 };
#define ONE_ON 1, 2, 3, 4
#define ONE_BACK 3, 4, 5, 6
#endif

enum { STRIPS = BITBOARD_COLUMNS / LANES, STEPS_A_CHECK = 4 };

typedef uint32_t Strip __attribute__((vector_size(LANES * sizeof(uint32_t)), may_alias));

/*
 * A search deals the floor's columns out to its strips like cards, so that a column's neighbours
 * are in the same lane of the strips beside it. Inlined with a constant number of strips, these
 * loops unroll and every strip stays in a register.
 */
#define INLINE __attribute__((always_inline)) static inline
#define EACH_STRIP _Pragma("GCC unroll 12") for (int i = 0; i != strips; ++i)
#define EACH_LANE _Pragma("GCC unroll 8") for (int lane = 0; lane != LANES; ++lane)
#define COLUMN(lane) (1 + i + (lane)*strips)

INLINE void start_at(Spot spot, Strip *cells, int strips)
{
    const Strip lanes = (Strip){ONE_ON} - 1;

    EACH_STRIP cells[i] =
        (Strip)(lanes * (uint32_t)strips == (uint32_t)(spot.x - COLUMN(0))) & 1U << spot.y;
}

/* Adds to `cells` their neighbours that are in `open`. */
INLINE void grow(Strip *cells, const Strip *open, int strips)
{
    const Strip none = {0};
    const Strip beyond = __builtin_shufflevector(cells[0], none, ONE_ON);
    Strip west = __builtin_shufflevector(none, cells[strips - 1], ONE_BACK);

    EACH_STRIP
    {
        const Strip here = cells[i];
        const Strip east = i + 1 != strips ? cells[i + 1] : beyond;

        cells[i] |= open[i] & (here << 1 | here >> 1 | west | east);
        west = here;
    }
}

INLINE bool any(Strip strip)
{
    uint64_t words[LANES / 2];
    uint64_t all = 0;

    memcpy(words, &strip, sizeof words);
    for (int word = 0; word != LANES / 2; ++word)
        all |= words[word];
    return all;
}

/* Grows both riders' cells, a step at a time, until neither gains any. */
INLINE void divide(const Bitboard *floor, const Spot head[2], Bitboard territory[2], int strips)
{
    Strip whole[STRIPS];
    Strip open[STRIPS];
    Strip first[STRIPS];
    Strip second[STRIPS];
    Strip gained;

    EACH_STRIP
    {
        Strip dealt = {0};

        EACH_LANE dealt[lane] = floor->column[COLUMN(lane)];
        open[i] = whole[i] = dealt;
    }
    start_at(head[0], first, strips);
    start_at(head[1], second, strips);
    do {
#pragma GCC unroll 4
        for (int step = 0; step != STEPS_A_CHECK; ++step) {
            grow(first, open, strips);
            grow(second, open, strips);
            gained = (Strip){0};
            EACH_STRIP
            {
                gained |= open[i] & (first[i] | second[i]);
                open[i] &= ~(first[i] | second[i]);
            }
        }
    } while (any(gained));
    for (int i = 0; i != 2 * STRIPS; ++i)
        ((Strip *)territory)[i] = (Strip){0};
    EACH_STRIP
    {
        const Strip firsts = first[i] & ~second[i] & whole[i];
        const Strip seconds = second[i] & ~first[i] & whole[i];

        EACH_LANE territory[0].column[COLUMN(lane)] = firsts[lane];
        EACH_LANE territory[1].column[COLUMN(lane)] = seconds[lane];
    }
}

Bitboard bitboard_of_floor(void)
{
    Bitboard floor = {0};

    for (grid_x = 1; grid_x <= arena_width; ++grid_x)
        for (grid_y = 1; grid_y <= arena_height; ++grid_y)
            floor.column[grid_x] |= (uint32_t)(grid_get() == CELL_FLOOR) << grid_y;
    return floor;
}

int bitboard_count(const Bitboard *cells)
{
    int count = 0;

    for (int x = 1; x <= arena_width; ++x)
        count += __builtin_popcount(cells->column[x]);
    return count;
}

int bitboard_edges(const Bitboard *cells)
{
    int count = 0;
    const Strip *strip = (const Strip *)cells;
    Bitboard east;

    for (int i = 0; i != STRIPS; ++i)
        ((Strip *)&east)[i] = __builtin_shufflevector(strip[i], strip[(i + 1) % STRIPS], ONE_ON);
    for (int x = 0; x != BITBOARD_COLUMNS; ++x)
        count += __builtin_popcount(cells->column[x] & cells->column[x] >> 1);
    for (int x = 0; x != BITBOARD_COLUMNS; ++x)
        count += __builtin_popcount(cells->column[x] & east.column[x]);
    return count;
}

bool bitboard_is_sealed(const Bitboard *cells, Spot head, const Bitboard *floor)
{
    Bitboard within = *cells;
    const uint32_t *column = within.column;
    uint32_t leaks = 0;

    bitboard_flip(&within, head);
    for (int x = 1; x <= ARENA_WIDE + 2; ++x)
        leaks |= (column[x - 1] | column[x + 1] | column[x] << 1 | column[x] >> 1) & ~column[x] &
                 floor->column[x];
    return !leaks;
}

Bitboard bitboard_room(const Bitboard *floor, Spot head)
{
    const Spot heads[2] = {head, {0, 0}}; /* nothing can be reached from the border's corner */
    Bitboard territory[2];

    bitboard_divide(floor, heads, territory);
    return territory[0];
}

void bitboard_divide(const Bitboard *floor, const Spot head[2], Bitboard territory[2])
{
    /* No more strips than the floor needs. */
    if (arena_width <= 16)
        divide(floor, head, territory, 16 / LANES);
    else if (arena_width <= 24)
        divide(floor, head, territory, 24 / LANES);
    else if (arena_width <= 32)
        divide(floor, head, territory, 32 / LANES);
    else
        divide(floor, head, territory, 40 / LANES);
}
