#include "bitboard.h"

#include "game/arena.h"

#include <string.h>

/* As many columns as this machine's vector registers hold, and the shuffles that move them by one.
 */
#if defined(__AVX512F__)
enum { LANES = 16 };
#define ONE_ON 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16
#define ONE_BACK 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30
#elif defined(__AVX2__)
enum { LANES = 8 };
#define ONE_ON 1, 2, 3, 4, 5, 6, 7, 8
#define ONE_BACK 7, 8, 9, 10, 11, 12, 13, 14
#else
enum { LANES = 4 };
#define ONE_ON 1, 2, 3, 4
#define ONE_BACK 3, 4, 5, 6
#endif

enum { STRIPS = BITBOARD_COLUMNS / LANES, STEPS_A_CHECK = 4 };

typedef uint32_t Strip __attribute__((vector_size(LANES * sizeof(uint32_t))));
typedef struct {
    Strip strip[STRIPS];
} Strips;

static inline Strips strips_of(const Bitboard *cells)
{
    Strips strips;

    memcpy(&strips, cells, sizeof strips);
    return strips;
}

static inline Strips strips_at(Spot spot)
{
    Bitboard cells;

    for (int x = 0; x != BITBOARD_COLUMNS; ++x)
        cells.column[x] = x == spot.x ? 1U << spot.y : 0;
    return strips_of(&cells);
}

static inline Strips neighbours(Strips cells)
{
    const Strip none = {0};
    Strips next;

#pragma GCC unroll 12
    for (int i = 0; i != STRIPS; ++i) {
        const Strip here = cells.strip[i];
        const Strip west = i ? cells.strip[i - 1] : none;
        const Strip east = i + 1 != STRIPS ? cells.strip[i + 1] : none;

        next.strip[i] = here << 1 | here >> 1 | __builtin_shufflevector(west, here, ONE_BACK) |
                        __builtin_shufflevector(here, east, ONE_ON);
    }
    return next;
}

static inline bool any(Strip strip)
{
    uint32_t all = 0;

    for (int lane = 0; lane != LANES; ++lane)
        all |= strip[lane];
    return all;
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

    for (int x = 0; x != BITBOARD_COLUMNS; ++x)
        count += __builtin_popcount(cells->column[x]);
    return count;
}

int bitboard_edges(const Bitboard *cells)
{
    int count = 0;

    for (int x = 0; x != BITBOARD_COLUMNS; ++x)
        count += __builtin_popcount(cells->column[x] & cells->column[x] >> 1);
    for (int x = 1; x != BITBOARD_COLUMNS; ++x)
        count += __builtin_popcount(cells->column[x] & cells->column[x - 1]);
    return count;
}

/* Spreads both fronts, a step at a time, until they die out. */
static void spread(Strips open, Strips first, Strips second, Bitboard territory[2])
{
    Strips owned[2] = {0};
    Strip alive;

    do {
        for (int step = 0; step != STEPS_A_CHECK; ++step) {
            first = neighbours(first);
            second = neighbours(second);
            alive = (Strip){0};
#pragma GCC unroll 12
            for (int i = 0; i != STRIPS; ++i) {
                const Strip reached = (first.strip[i] | second.strip[i]) & open.strip[i];

                first.strip[i] &= reached;
                second.strip[i] &= reached;
                owned[0].strip[i] |= first.strip[i] & ~second.strip[i];
                owned[1].strip[i] |= second.strip[i] & ~first.strip[i];
                open.strip[i] ^= reached;
                alive |= reached;
            }
        }
    } while (any(alive));
    memcpy(territory, owned, sizeof owned);
}

Bitboard bitboard_room(const Bitboard *floor, Spot head)
{
    Bitboard territory[2];

    spread(strips_of(floor), strips_at(head), (Strips){0}, territory);
    return territory[0];
}

void bitboard_divide(const Bitboard *floor, const Spot head[2], Bitboard territory[2])
{
    spread(strips_of(floor), strips_at(head[0]), strips_at(head[1]), territory);
}
