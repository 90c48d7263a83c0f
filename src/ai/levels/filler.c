/*
 * A ride that hugs the walls with one hand is a plan that needs no storing: riding on by the same
 * rule repeats it. So each tick can go to trying the other first moves and the other hand, and a
 * plan only ever gives way to a longer one.
 */
#include "ai/levels/filler.h"

enum { UNKNOWN = 0, OTHER_HAND = HAND_LEFT_FIRST ^ HAND_RIGHT_FIRST };

static Hand plan_hand[MAX_RIDERS];
static uint8_t plan_length[MAX_RIDERS];

static Hand hand;
static uint8_t length;
static uint8_t best_way;

void filler_forget(void)
{
    plan_hand[think_seat] = HAND_LEFT_FIRST;
    plan_length[think_seat] = UNKNOWN;
}

static uint16_t hugging_worth(void)
{
    uint8_t worth = (uint8_t)(way_rank[way] << 2);

    if (hand == HAND_LEFT_FIRST)
        worth -= way;
    else
        worth += way;
    worth += WAYS;
    return worth;
}

/* Tries the way in hand. A ride that was cut short may win, but leaves the length unknown. */
static void try_ride(void)
{
    uint8_t unfinished;

    if (!way_grade[way] || !think_afford(RIDE_WORK))
        return;
    (void)way_take(way);
    unfinished = probe_ride(hand);
    if (probe_ridden > length) {
        best_way = way;
        plan_hand[think_seat] = hand;
        length = unfinished ? UINT8_MAX : probe_ridden;
    }
}

void filler_choose(void)
{
    uint8_t tries;

    probe_limit = UINT8_MAX;
    hand = plan_hand[think_seat];
    length = plan_length[think_seat];
    ways_choose(hugging_worth);
    best_way = way;
    if (length == UNKNOWN)
        try_ride();

    /* Other ways with either hand, and last the planned way with the other. */
    for (tries = 2 * WAYS - 1; tries && length != UINT8_MAX; --tries) {
        hand ^= OTHER_HAND;
        if (tries & 1) {
            ++way;
            if (way == WAYS)
                way = WAY_LEFT;
        }
        try_ride();
    }
    if (length == UINT8_MAX)
        length = UNKNOWN;
    if (length)
        --length;
    plan_length[think_seat] = length;
    (void)way_take(best_way);
}
