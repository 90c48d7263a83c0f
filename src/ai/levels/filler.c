/*
 * A ride that hugs the walls with one hand is a plan that needs no storing: riding on by the same
 * rule repeats it. So each tick can go to trying the other first moves and the other hand, and a
 * plan only ever gives move to a longer one.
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

/* Tries the move in hand. A ride that was cut short may win, but leaves the length unknown. */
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
