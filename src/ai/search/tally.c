/* The twin of platform/6502/tally.s. */
#include "ai/search/tally.h"

#include <string.h>

enum { MASKS = LABEL_OWN + 1 };

uint8_t tally[LABELS];
uint8_t voronoi_kept[MOVES], voronoi_room[MOVES], voronoi_tied[MOVES];
uint8_t voronoi_best_room[SIDES], voronoi_best_tied[SIDES];
uint8_t voronoi_ties;

static uint8_t total(const uint16_t *by_mask, uint8_t moves)
{
    uint16_t sum = 0;
    uint8_t mask;

    for (mask = 1; mask != MASKS; ++mask)
        if (mask & moves)
            sum += by_mask[mask];
    return sum > UINT8_MAX ? UINT8_MAX : (uint8_t)sum;
}

static void count_side(uint8_t side)
{
    const uint8_t shift = (uint8_t)(side * MOVES);
    uint16_t first[MASKS];
    uint16_t tied[MASKS];
    uint8_t joined = 0; /* of three moves, only one group can have more than one member */
    uint8_t mask;
    uint8_t other;
    uint8_t move;

    for (mask = 1; mask != MASKS; ++mask) {
        first[mask] = tally[mask << shift];
        tied[mask] = 0;
        for (other = 1; other != MASKS; ++other)
            tied[mask] += tally[mask << shift | other << (MOVES - shift)];
        if (first[mask] && (mask & (mask - 1)))
            joined |= mask;
    }
    voronoi_best_room[side] = 0;
    voronoi_best_tied[side] = 0;
    mask = 1;
    for (move = 0; move != MOVES; ++move) {
        voronoi_kept[move] = total(first, mask);
        voronoi_tied[move] = total(tied, mask);
        voronoi_room[move] = total(first, (joined & mask) ? joined : mask);
        if (voronoi_room[move] > voronoi_best_room[side])
            voronoi_best_room[side] = voronoi_room[move];
        if (voronoi_tied[move] > voronoi_best_tied[side])
            voronoi_best_tied[side] = voronoi_tied[move];
        mask = (uint8_t)(mask << 1);
    }
    voronoi_ties = total(tied, LABEL_OWN);
    joined = (uint8_t)(joined << shift);
    if (voronoi_unfinished & joined)
        voronoi_unfinished |= joined;
}

void ENTRY(tally_count)(void)
{
    count_side(RIVAL);
    count_side(OWN); /* last, so that the counts by move are its own */
    memset(tally, 0, sizeof tally);
}
