#include "game/match.h"

#include "game/layout.h"
#include "game/points.h"

#include <string.h>

uint16_t match_seed;
uint8_t match_rounds;
uint8_t match_wins[MAX_RIDERS];
Outcome match_winner;
uint8_t match_hits[MAX_RIDERS * HIT_KINDS];

void ENTRY(match_begin)(uint16_t seed)
{
    match_seed = seed;
    match_rounds = 0;
    match_winner = ROUND_RUNNING;
    memset(match_wins, 0, sizeof match_wins);
    memset(match_hits, 0, sizeof match_hits);
}

void match_begin_round(void)
{
    layout_lay(match_rounds);
    round_begin();
}

void match_score_round(void)
{
    const uint8_t by_points = points_score_round();
    uint8_t rider;
    uint8_t tally;

    for (rider = 0; rider != rules.riders; ++rider) {
        if (!by_points && rider_side[rider] == round_outcome) {
            ++match_wins[rider];
            if (match_wins[rider] == rules.wins)
                match_winner = round_outcome;
        }
        if (!rider_alive[rider] && rider_hit[rider] != HIT_NOTHING) {
            tally = (uint8_t)(rider * HIT_KINDS + rider_hit[rider]);
            if (match_hits[tally] != MAX_TALLY)
                ++match_hits[tally];
        }
    }
    ++match_rounds;
}
