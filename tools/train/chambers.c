#include "chambers.h"

#include <string.h>

enum { ROWS = 32, COLOURS = 2 };

/* What a depth-first walk finds below a cell, as in Tarjan's search for cut vertices. */
typedef struct {
    int earliest;       /* visit that it loops back to */
    int cells[COLOURS]; /* in the same chamber */
    int beyond;         /* the longest ride through a door out of that chamber */
} Branch;

static int visit_at[BITBOARD_COLUMNS][ROWS];
static int visits;

static int larger(int a, int b)
{
    return a > b ? a : b;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the floor has cells. */
static Branch walk(const Bitboard *floor, Spot spot)
{
    const int visit = visit_at[spot.x][spot.y] = ++visits;
    Branch branch = {.earliest = visit};

    for (Heading heading = 0; heading != HEADINGS; ++heading) {
        const Spot next = spot_beside(spot, heading);
        const int colour = (next.x + next.y) & 1;
        Branch below = {.earliest = visit_at[next.x][next.y]};

        if (!bitboard_has(floor, next))
            continue;
        if (!below.earliest) {
            below = walk(floor, next);
            ++below.cells[colour];
        }
        if (below.earliest < visit) {
            branch.cells[0] += below.cells[0];
            branch.cells[1] += below.cells[1];
            branch.earliest = -larger(-branch.earliest, -below.earliest);
        } else if (below.cells[colour] > below.cells[!colour]) {
            below.beyond += 2 * below.cells[!colour] + 1;
        } else {
            below.beyond += 2 * below.cells[colour];
        }
        branch.beyond = larger(branch.beyond, below.beyond);
    }
    return branch;
}

int chambers_longest_ride(const Bitboard *floor, Spot head)
{
    int longest = 0;

    for (Heading heading = 0; heading != HEADINGS; ++heading) {
        if (!bitboard_has(floor, spot_beside(head, heading)))
            continue;
        memset(visit_at, 0, sizeof visit_at);
        visits = 0;
        longest = larger(longest, 1 + walk(floor, spot_beside(head, heading)).beyond);
    }
    return longest;
}
