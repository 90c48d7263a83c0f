#include "ai/levels/powers.h"

#include "ai/ai.h"
#include "ai/levels/territory.h"
#include "ai/search/moves.h"
#include "ai/search/rivals.h"
#include "ai/search/voronoi.h"
#include "game/arena.h"

enum {
    CLEAR_RUN = 4,     /* cells that must lie open ahead of a boost */
    RACE_RANGE = 14,   /* a boost gains ground only on a rival as near as this */
    HEAD_ON_RANGE = 4, /* and risks a head-on with one as near as this */
    OUTRUN = 2         /* a rival further behind has lost the race already */
};

#define LANDING_WORK WORK(800)

static uint8_t can_teleport(void)
{
    return rules.mode == MODE_TURBO && rider_energy[think_seat] >= TELEPORT_COST;
}

/* Puts the probe where a teleport along the move would land, and returns the mark there. */
static uint8_t take_landing(void)
{
    uint8_t mark = move_select(move);
    uint8_t reach;

    grid_step(move_heading);
    for (reach = TELEPORT_REACH - 1; reach; --reach) {
        grid_step(move_heading);
        if (!arena_has_cursor())
            return MARK_SOLID;
        mark = probe_step(move_heading);
    }
    return mark;
}

/* A rider is trapped when it finds no ride as long as its level looks ahead. */
Intent powers_escape(void)
{
    static const uint8_t FORESIGHT[LEVELS] = {1, 4, 6, 8, 8, 8};
    uint8_t longest = 0;
    Intent escape = 0;

    if (!can_teleport())
        return 0;
    probe_limit = FORESIGHT[ai_level[think_seat]];
    for (move = 0; move != MOVES; ++move) {
        if (move_select(move) == MARK_SOLID)
            continue;
        if (!think_afford(RIDE_WORK) || probe_ride(HAND_LEFT_FIRST))
            return 0;
        if (probe_ridden > longest)
            longest = probe_ridden;
    }
    for (move = 0; move != MOVES && think_afford(LANDING_WORK + RIDE_WORK); ++move) {
        if (take_landing() == MARK_SOLID)
            continue;
        if (probe_ride(HAND_LEFT_FIRST))
            return move_heading | INTENT_TELEPORT;
        if (probe_ridden > longest) {
            longest = probe_ridden;
            escape = move_heading | INTENT_TELEPORT;
        }
    }
    return escape;
}

Intent powers_invade(void)
{
    uint8_t mark;

    if (!can_teleport())
        return 0;
    if (!(voronoi_unfinished & LABEL_RIVAL) && voronoi_best_room[OWN] >= voronoi_best_room[RIVAL])
        return 0;
    for (move = 0; move != MOVES && think_afford(2 * LANDING_WORK); ++move) {
        mark = take_landing();
        if (mark != MARK_SOLID && (mark & LABEL_RIVAL) && probe_rank() > RANK_CUT)
            return move_heading | INTENT_TELEPORT;
    }
    return 0;
}

/* Boosting only uses up the room of a rider that is walled in. All save energy for a teleport. */
Intent powers_boost(Heading heading)
{
    const Heading ahead = heading;
    const uint8_t distance = rival_distance[rival_seat];

    if (rider_energy[think_seat] < TELEPORT_COST + BOOST_COST || territory_apart[think_seat])
        return 0;
    if (distance > RACE_RANGE || rival_toward[ahead] < RIVAL_ABREAST - OUTRUN)
        return 0;
    if (distance <= HEAD_ON_RANGE && rival_toward[ahead] > RIVAL_ABREAST)
        return 0;
    probe_rider(think_seat);
    if (probe_ray(ahead) < CLEAR_RUN)
        return 0;
    (void)probe_step(ahead);
    if (probe_rank() == RANK_CUT)
        return 0;
    return INTENT_BOOST;
}
