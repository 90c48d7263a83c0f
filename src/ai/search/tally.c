/* The twin of platform/6502/tally.s. */
#include "ai/search/tally.h"

#include <string.h>

enum { MASKS = LABEL_OWN + 1 };

uint8_t tally[LABELS];
uint8_t sweep_kept[WAYS], sweep_room[WAYS], sweep_tied[WAYS];
uint8_t sweep_best_room[SIDES], sweep_best_tied[SIDES];
uint8_t sweep_ties;

static uint8_t total(const uint16_t *by_mask, uint8_t ways)
{
    uint16_t sum = 0;
    uint8_t mask;

    for (mask = 1; mask != MASKS; ++mask)
        if (mask & ways)
            sum += by_mask[mask];
    return sum > UINT8_MAX ? UINT8_MAX : (uint8_t)sum;
}

static void count_side(uint8_t side)
{
    const uint8_t shift = (uint8_t)(side * WAYS);
    uint16_t first[MASKS];
    uint16_t tied[MASKS];
    uint8_t joined = 0; /* of three ways, only one group can have more than one member */
    uint8_t mask;
    uint8_t other;
    uint8_t way;

    for (mask = 1; mask != MASKS; ++mask) {
        first[mask] = tally[mask << shift];
        tied[mask] = 0;
        for (other = 1; other != MASKS; ++other)
            tied[mask] += tally[mask << shift | other << (WAYS - shift)];
        if (first[mask] && (mask & (mask - 1)))
            joined |= mask;
    }
    sweep_best_room[side] = 0;
    sweep_best_tied[side] = 0;
    mask = 1;
    for (way = 0; way != WAYS; ++way) {
        sweep_kept[way] = total(first, mask);
        sweep_tied[way] = total(tied, mask);
        sweep_room[way] = total(first, (joined & mask) ? joined : mask);
        if (sweep_room[way] > sweep_best_room[side])
            sweep_best_room[side] = sweep_room[way];
        if (sweep_tied[way] > sweep_best_tied[side])
            sweep_best_tied[side] = sweep_tied[way];
        mask = (uint8_t)(mask << 1);
    }
    sweep_ties = total(tied, LABEL_OWN);
    joined = (uint8_t)(joined << shift);
    if (sweep_unfinished & joined)
        sweep_unfinished |= joined;
}

void tally_count(void)
{
    count_side(RIVAL);
    count_side(OWN); /* last, so that the counts by way are its own */
    memset(tally, 0, sizeof tally);
}
