#include "ai/levels/worth.h"

#include "ai/champion/net.h"
#include "ai/random.h"
#include "ai/search/rivals.h"
#include "ai/search/sweep.h"
#include "ai/search/ways.h"
#include "game/round.h"

enum { CHASE_WORTH = 6, NOISE_MASK = 3 };

/* In the first ticks, a rider that is still far from its rivals picks much more freely. */
enum { OPENING_TICKS = 6, OPENING_DISTANCE = 10, OPENING_NOISE_MASK = 63 };

uint8_t worth_space(void)
{
    static const uint8_t WAY_LABEL[WAYS] = {1, 2, 4};
    uint16_t cells = sweep_room[way];

    cells += sweep_tied[way];
    if (cells > UINT8_MAX || (sweep_unfinished & WAY_LABEL[way]))
        return UINT8_MAX;
    return (uint8_t)cells;
}

static uint8_t noise(void)
{
    if (round_ticks < OPENING_TICKS && rival_distance[rival_seat] > OPENING_DISTANCE)
        return random_byte() & OPENING_NOISE_MASK;
    return random_byte() & NOISE_MASK;
}

/* The cells that the way keeps in reach, most of all if they go on; then the chase, then hugging.
 */
uint16_t worth_to_ace(void)
{
    uint16_t worth = sweep_tied[way];

    worth += sweep_room[way];
    worth <<= 1;
    worth += worth_space();
    worth <<= 2;
    worth += way_rank[way];
    ++worth;
    if (rival_toward[way_heading] > RIVAL_LEVEL)
        worth += CHASE_WORTH;
    worth += noise();
    return worth;
}

uint16_t worth_to_champion(void)
{
    uint16_t worth;

    senses_of_way();
    worth = net_judge();
    worth += noise();
    return worth;
}
