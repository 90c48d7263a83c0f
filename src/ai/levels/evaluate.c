#include "ai/levels/evaluate.h"

#include "ai/champion/net.h"
#include "ai/random.h"
#include "ai/search/moves.h"
#include "ai/search/rivals.h"
#include "ai/search/voronoi.h"
#include "game/round.h"

enum { CHASE_BONUS = 6, NOISE_MASK = 3 };

/* In the first ticks, a rider that is still far from its rivals picks much more freely. */
enum { OPENING_TICKS = 6, OPENING_DISTANCE = 10, OPENING_NOISE_MASK = 63 };

static uint8_t noise(void)
{
    if (round_ticks < OPENING_TICKS && rival_distance[rival_seat] > OPENING_DISTANCE)
        return random_byte() & OPENING_NOISE_MASK;
    return random_byte() & NOISE_MASK;
}

/* Mostly the cells that the move keeps in reach; then chasing the rival, then hugging walls. */
uint16_t evaluate_for_ace(void)
{
    uint16_t score = voronoi_tied[move];

    score += voronoi_room[move];
    score <<= 1;
    score += move_space();
    score <<= 2;
    score += move_rank[move];
    ++score;
    if (rival_toward[move_heading] > RIVAL_ABREAST)
        score += CHASE_BONUS;
    score += noise();
    return score;
}

uint16_t evaluate_for_champion(void)
{
    uint16_t score;

    senses_of_move();
    score = net_evaluate();
    score += noise();
    return score;
}
