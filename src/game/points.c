#include "game/points.h"

#include "game/match.h"

#include <string.h>

static uint8_t gained[MAX_RIDERS];     /* by side */
static uint8_t is_counted[MAX_RIDERS]; /* by seat */
static uint8_t seat;

uint8_t ENTRY(points_exist)(void)
{
    return 1;
}

uint8_t ENTRY(points_gained)(uint8_t side)
{
    return gained[side];
}

void ENTRY(points_begin_round)(void)
{
    memset(gained, 0, sizeof gained);
    memset(is_counted, 0, sizeof is_counted);
}

static void reward(uint8_t rider)
{
    const uint8_t side = rider_side[rider];
    uint8_t points = gained[side];

    if (side != rider_side[seat])
        ++points;
    gained[side] = points;
}

void ENTRY(points_count)(void)
{
    uint8_t other;

    if (!rules.scoring)
        return;
    for (seat = rules.riders - 1; seat != UINT8_MAX; --seat) {
        if (rider_alive[seat] || is_counted[seat])
            continue;
        is_counted[seat] = 1;
        if (rider_hit[seat] < HIT_SCENERY)
            reward(rider_hit[seat]);
        for (other = 0; other != MAX_RIDERS; ++other)
            if (rider_alive[other])
                reward(other);
    }
}

uint8_t ENTRY(points_score_round)(void)
{
    uint8_t best = rules.wins - 1;
    uint8_t score;

    if (!rules.scoring)
        return 0;
    points_count(); /* those that lost an awarded round */
    for (seat = rules.riders - 1; seat != UINT8_MAX; --seat) {
        score = gained[rider_side[seat]];
        score += match_wins[seat];
        match_wins[seat] = score;
        if (rider_side[seat] != seat || score < best)
            continue;
        match_winner = score == best ? (Outcome)ROUND_RUNNING : seat;
        best = score;
    }
    if (match_winner == ROUND_RUNNING)
        for (seat = 0; seat != MAX_RIDERS; ++seat)
            if (match_wins[seat] > MAX_WINS)
                match_wins[seat] = MAX_WINS;
    return 1;
}

uint8_t ENTRY(points_is_match_point)(void)
{
    uint8_t least_gain = 1;
    uint8_t score;

    if (rules.scoring)
        least_gain = rules.teams ? 2 : rules.riders - 1;
    for (seat = 0; seat != MAX_RIDERS && match_winner == ROUND_RUNNING; ++seat) {
        score = match_wins[seat];
        if (!score)
            continue;
        score += least_gain;
        if (score >= rules.wins)
            return 1;
    }
    return 0;
}
