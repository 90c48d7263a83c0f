/*
 * A ride (see probe.h) follows a fixed rule, so the plan needs no storing: following the rule with
 * the same hand repeats it. Each tick simulates the other first moves and the other hand, and
 * replaces the plan only with a longer one.
 */
#include "ai/levels/filler.h"

enum { UNKNOWN = 0, OTHER_HAND = HAND_LEFT_FIRST ^ HAND_RIGHT_FIRST };

static Hand plan_hand[MAX_RIDERS];
static uint8_t plan_length[MAX_RIDERS];

static Hand hand;
static uint8_t length;
static uint8_t best_move;

void filler_forget(void)
{
    plan_hand[think_seat] = HAND_LEFT_FIRST;
    plan_length[think_seat] = UNKNOWN;
}

static uint16_t hugging_score(void)
{
    uint8_t score = (uint8_t)(move_rank[move] << 2);

    if (hand == HAND_LEFT_FIRST)
        score -= move;
    else
        score += move;
    score += MOVES;
    return score;
}

/* Simulates a ride from `move`. One that was cut short may be best, with its length unknown. */
static void try_ride(void)
{
    uint8_t unfinished;

    if (!move_grade[move] || !think_afford(RIDE_WORK))
        return;
    (void)move_select(move);
    unfinished = probe_ride(hand);
    if (probe_ridden > length) {
        best_move = move;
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
    moves_select_best(hugging_score);
    best_move = move;
    if (length == UNKNOWN)
        try_ride();

    /* Other moves with either hand, and last the planned move with the other. */
    for (tries = 2 * MOVES - 1; tries && length != UINT8_MAX; --tries) {
        hand ^= OTHER_HAND;
        if (tries & 1) {
            ++move;
            if (move == MOVES)
                move = MOVE_LEFT;
        }
        try_ride();
    }
    if (length == UINT8_MAX)
        length = UNKNOWN;
    if (length)
        --length;
    plan_length[think_seat] = length;
    (void)move_select(best_move);
}
