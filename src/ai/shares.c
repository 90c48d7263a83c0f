#include "ai/shares.h"

#include "ai/search/probe.h"

/* A fork, where a move cuts the floor in two, is where a rider can lose most: it gets most. */
enum { WEIGHT_QUIET = 1, WEIGHT_FIGHT = 3, WEIGHT_FORK = 12, FIGHT_RANGE = 8 };

#define CLAIM_WORK WORK(2400) /* to work out one rider's share */

uint8_t shares_waiting;

static uint8_t weight_of[MAX_RIDERS];
static uint8_t weights;
static Work pool;

void shares_claim(uint8_t gap)
{
    uint8_t weight = gap <= FIGHT_RANGE ? WEIGHT_FIGHT : WEIGHT_QUIET;

    probe_rider(think_seat);
    if (probe_rank() <= RANK_CUT)
        weight = WEIGHT_FORK;
    weight_of[think_seat] = weight;
    weights += weight;
    ++shares_waiting;
}

void shares_pool(void)
{
    uint8_t claims;

    for (claims = shares_waiting; claims > 1; --claims)
        think_spend(CLAIM_WORK);
    pool = 0;
}

void shares_pay(void)
{
    static const Work LEAST_FOR[MAX_RIDERS + 1] = {0, SHARE_LEAST, 2 * SHARE_LEAST, 3 * SHARE_LEAST,
                                                   4 * SHARE_LEAST};
    const uint8_t weight = weight_of[think_seat];

    think_budget += pool;
    pool = think_budget;
    if (shares_waiting != 1) {
        if (think_afford(LEAST_FOR[shares_waiting]))
            think_budget = (Work)(think_budget / weights * weight + SHARE_LEAST);
        else
            think_budget /= shares_waiting;
    }
    pool -= think_budget;
    weights -= weight;
    --shares_waiting;
}
