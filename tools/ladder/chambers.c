/* A chamber is flooded a run of a column at a time. Each cut cell is a chamber by itself. */
#include "chambers.h"

#include "game/arena.h"

enum { MAX_DOORS = 3 * ARENA_WIDE * ARENA_TALL };

typedef struct {
    int x;
    uint32_t cells;
} Run;

typedef struct {
    int safe;      /* the best chain whose chambers the rival cannot enter, after the first */
    int contested; /* the best that starts with or leads to one that it can, or 0 */
} Chain;

typedef struct {
    Bitboard front; /* the cells next to floor that is outside the territory */
    Bitboard left;  /* of the territory: in no chamber yet */
    const Chambers *of;
    int cells, odd_cells, edge_ends; /* of the chamber being flooded */
    uint32_t on_front;
    int doors;
    Run door[MAX_DOORS]; /* a stack of the cells next to the chambers of the chain so far */
} Walk;

void chambers_find_cuts(Chambers *chambers)
{
    const uint32_t *restrict column = chambers->floor->column;
    uint32_t *restrict cuts = chambers->cuts.column;

    /* An exit ends an arc of floor unless the corner and the exit clockwise from it are floor. */
    for (int x = 1; x <= ARENA_WIDE + 2; ++x) {
        const uint32_t north = column[x] << 1 & ~(column[x + 1] << 1 & column[x + 1]);
        const uint32_t east = column[x + 1] & ~(column[x + 1] >> 1 & column[x] >> 1);
        const uint32_t south = column[x] >> 1 & ~(column[x - 1] >> 1 & column[x - 1]);
        const uint32_t west = column[x - 1] & ~(column[x - 1] << 1 & column[x] << 1);

        cuts[x] = (north & south) | (east & west) | ((north | south) & (east | west));
    }
}

static inline void add_door(Walk *walk, int x, uint32_t cells)
{
    walk->door[walk->doors] = (Run){x, cells};
    walk->doors += !!(cells & walk->left.column[x]);
}

static inline void add_doors_round(Walk *walk, Run run, uint32_t west, uint32_t ends, uint32_t east)
{
    add_door(walk, run.x - 1, run.cells & west);
    add_door(walk, run.x, (run.cells << 1 | run.cells >> 1) & ends);
    add_door(walk, run.x + 1, run.cells & east);
}

static inline void take(Walk *walk, Run run)
{
    const uint32_t *floor = &walk->of->floor->column[run.x];
    const uint64_t twice = (uint64_t)run.cells << 32 | run.cells;

    walk->left.column[run.x] &= ~run.cells;
    walk->on_front |= run.cells & walk->front.column[run.x];
    walk->cells += __builtin_popcount(run.cells);
    walk->odd_cells += __builtin_popcount(run.cells & 0xaaaaaaaaU >> (run.x & 1));
    walk->edge_ends += __builtin_popcountll(twice & ((uint64_t)floor[-1] << 32 | floor[1])) +
                       __builtin_popcountll(twice & ((uint64_t)floor[0] << 33 | floor[0] >> 1));
}

static uint32_t lowest(uint32_t cells)
{
    return cells & -cells;
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than the floor has cells. */
static void flood(Walk *walk, int x, uint32_t seed)
{
    const uint32_t *cuts = &walk->of->cuts.column[x];
    const uint32_t *left = &walk->left.column[x];
    const uint32_t open = *left & ~*cuts;
    const uint32_t top = 2U << (31 - __builtin_clz(~open & (seed - 1))); /* row 0 is never open */
    const Run run = {x, open & ~(open + top)};

    take(walk, run);
    add_doors_round(walk, run, cuts[-1], cuts[0], cuts[1]);
    for (int step = -1; step <= 1; step += 2)
        for (uint32_t next; (next = run.cells & left[step] & ~cuts[step]);)
            flood(walk, x + step, lowest(next));
}

static Chain chain_from(Walk *walk, Run entry);

static int larger(int a, int b)
{
    return a > b ? a : b;
}

/* Pops the doors above `first`, and returns the best chains through any of them. */
static Chain best_through_doors(Walk *walk, int first)
{
    Chain best = {0};

    while (walk->doors != first) {
        const Run door = walk->door[--walk->doors];

        for (uint32_t next; (next = door.cells & walk->left.column[door.x]);) {
            const Chain chain = chain_from(walk, (Run){door.x, lowest(next)});

            best = (Chain){larger(best.safe, chain.safe), larger(best.contested, chain.contested)};
        }
    }
    return best;
}

/* A rider that stopped to fill a chamber would lose a contested one beyond it. */
static Chain chain_from(Walk *walk, Run entry)
{
    const int first_door = walk->doors;
    const bool is_cut = walk->of->cuts.column[entry.x] & entry.cells;
    const bool enters_odd = (entry.x + __builtin_ctz(entry.cells)) & 1;

    walk->cells = walk->odd_cells = walk->edge_ends = 0;
    walk->on_front = 0;
    if (is_cut) {
        take(walk, entry);
        add_doors_round(walk, entry, UINT32_MAX, UINT32_MAX, UINT32_MAX);
    } else {
        flood(walk, entry.x, entry.cells);
    }
    const int alike = enters_odd ? walk->odd_cells : walk->cells - walk->odd_cells;
    const int unlike = walk->cells - alike;
    const int filled = alike > unlike ? 2 * unlike + 1 : 2 * alike;
    const int own = filled * walk->of->cell_value + walk->edge_ends * walk->of->edge_value / 2;
    const bool on_front = walk->on_front;
    const Chain beyond = best_through_doors(walk, first_door);
    const int passing = beyond.contested && is_cut ? own + beyond.contested : beyond.contested;

    if (on_front)
        return (Chain){0, larger(own + beyond.safe, passing)};
    return (Chain){own + beyond.safe, passing};
}
/* NOLINTEND(misc-no-recursion) */

int chambers_value(const Chambers *chambers, const Bitboard *territory, Spot head)
{
    static Walk walk;
    Bitboard others;

    walk.of = chambers;
    walk.left = *territory;
    for (int x = 0; x != BITBOARD_COLUMNS; ++x)
        others.column[x] = chambers->floor->column[x] & ~territory->column[x];
    for (int x = 1; x <= ARENA_WIDE + 2; ++x)
        walk.front.column[x] = others.column[x - 1] | others.column[x + 1] | others.column[x] << 1 |
                               others.column[x] >> 1;
    add_doors_round(&walk, (Run){head.x, 1U << head.y}, UINT32_MAX, UINT32_MAX, UINT32_MAX);
    const Chain best = best_through_doors(&walk, 0);
    return larger(best.safe, best.contested);
}

int chambers_longest_ride(const Bitboard *floor, Spot head)
{
    Chambers chambers = {.floor = floor, .cell_value = 1};

    chambers_find_cuts(&chambers);
    return chambers_value(&chambers, floor, head);
}
