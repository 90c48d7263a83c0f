#include "ai/levels/risk.h"

#include "ai/search/head_on.h"
#include "ai/search/moves.h"
#include "ai/search/rivals.h"
#include "ai/search/voronoi.h"

enum { LABEL_RIVAL_AHEAD = LABEL_RIVAL_LEFT << MOVE_AHEAD };

/* Whether the move enters the cell where the rival would end the tick by boosting straight on. */
static uint8_t is_in_boost_reach(void)
{
    const Heading back = REVERSE_OF(rider_heading[rival_seat]);

    if (rules.mode != MODE_TURBO || rival_distance[rival_seat] != RISK_REACH)
        return 0;
    grid_step(move_heading);
    grid_step(back);
    grid_step(back);
    return !rivals_distance_to(rival_seat);
}

/*
 * Among three or four riders a head-on is a loss. In a duel it is a draw, and the network weighs
 * the risk; but Champion keeps out of the path of a rival that has never swerved.
 */
uint8_t risk_of_move(uint8_t network_chooses)
{
    const uint8_t mark = move_select(move);

    if (is_in_boost_reach())
        return 1;
    if (!network_chooses || rival_count != 1)
        return mark & (LABEL_RIVAL | LABEL_MATE);
    if (head_on_rival_flinches[think_seat])
        return 0;
    return mark & LABEL_RIVAL_AHEAD;
}
