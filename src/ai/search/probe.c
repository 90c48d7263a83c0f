/* The twin of platform/6502/probe.s. */
#include "ai/search/probe.h"

#include "ai/search/scratch.h"
#include "ai/search/voronoi.h"
#include "ai/think.h"

enum { COLUMN = GRID_PLANE_SIZE, ROW = 2 * GRID_PLANE_SIZE };

CellIndex probe_cell;
uint8_t probe_frontier;
uint8_t probe_limit, probe_ridden;

static Heading facing;

/* What a step adds to a cell's index, by its plane and the heading. */
static const int16_t STEPS[GRID_PLANES][HEADINGS] = {
    {ROW - GRID_STRIDE, COLUMN, ROW, COLUMN - 1},
    {ROW - GRID_STRIDE, 1 - COLUMN, ROW, -COLUMN},
    {-ROW, COLUMN, GRID_STRIDE - ROW, COLUMN - 1},
    {-ROW, 1 - COLUMN, GRID_STRIDE - ROW, -COLUMN}};

static CellIndex beside(CellIndex cell, Heading heading)
{
    return (CellIndex)(cell + STEPS[cell >> 8][heading]);
}

void probe_rider(uint8_t seat)
{
    grid_x = rider_x[seat];
    grid_y = rider_y[seat];
    probe_cell = grid_index();
}

uint8_t probe_step(Heading heading)
{
    facing = heading;
    probe_cell = beside(probe_cell, heading);
    return grid_marks[probe_cell];
}

uint8_t probe_ring(void)
{
    uint8_t ring = 0;
    Heading heading = HEADINGS;
    CellIndex neighbour;

    do {
        --heading;
        neighbour = beside(probe_cell, heading);
        ring = (uint8_t)(ring << 2);
        if (grid_marks[neighbour] == MARK_SOLID)
            ring |= 1;
        if (grid_marks[beside(neighbour, RIGHT_OF(heading))] == MARK_SOLID)
            ring |= 2;
    } while (heading);
    return ring;
}

Rank probe_rank(void)
{
    uint16_t ring = probe_ring();
    uint8_t exits = 0;
    uint8_t arcs = 0;
    Heading heading;

    ring |= (uint16_t)(ring << 8);
    for (heading = 0; heading != HEADINGS; ++heading) {
        if (!(ring & 1)) {
            ++exits;
            if (ring & 6)
                ++arcs;
        }
        ring >>= 2;
    }
    if (!exits)
        return RANK_DEAD_END;
    if (arcs > 1)
        return RANK_CUT;
    return (Rank)(RANK_ONE_EXIT + 1 - exits);
}

uint8_t probe_ray(Heading heading)
{
    CellIndex cell = probe_cell;
    uint8_t length;

    probe_frontier = PROBE_NO_FRONTIER;
    for (length = 0; length != PROBE_SIGHT; ++length) {
        cell = beside(cell, heading);
        if (grid_marks[cell] == MARK_SOLID)
            break;
        if (probe_frontier == PROBE_NO_FRONTIER && (grid_marks[cell] & LABEL_RIVAL))
            probe_frontier = length;
    }
    return length;
}

/* Steps to the neighbour of the best rank. Returns how many neighbours it ranked. */
static uint8_t ride_on(Hand hand)
{
    const CellIndex from = probe_cell;
    Heading heading = (Heading)((facing + HEADINGS - hand) & 3);
    Heading best = facing;
    Rank to_beat = RANK_DEAD_END;
    Rank rank;
    uint8_t ranked = 0;
    uint8_t move;

    for (move = 0; move != MOVES; ++move) {
        if (probe_step(heading) != MARK_SOLID) {
            ++ranked;
            rank = probe_rank();
            if (rank >= to_beat) {
                to_beat = (Rank)(rank + 1);
                best = heading;
            }
        }
        probe_cell = from;
        heading = (Heading)((heading + hand) & 3);
    }
    (void)probe_step(best);
    return ranked;
}

uint8_t probe_ride(Hand hand)
{
    uint8_t ranked;
    uint8_t place;
    Work cost;

    probe_ridden = 0;
    do {
        grid_marks[probe_cell] = MARK_SOLID;
        scratch_first[probe_ridden] = (uint8_t)probe_cell;
        scratch_second[probe_ridden] = (uint8_t)(probe_cell >> 8);
        ++probe_ridden;
        ranked = ride_on(hand);
        cost = (Work)(PROBE_WORK_PER_STEP + ranked * PROBE_WORK_PER_RANK);
        think_spend(cost);
    } while (ranked && think_budget && probe_ridden != probe_limit);
    for (place = 0; place != probe_ridden; ++place)
        grid_marks[scratch_second[place] * GRID_PLANE_SIZE + scratch_first[place]] = 0;
    return ranked ? PROBE_UNFINISHED : 0;
}
