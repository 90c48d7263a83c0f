/* The twin of platform/6502/voronoi.s. */
#include "ai/search/voronoi.h"

#include "ai/search/probe.h"
#include "ai/search/tally.h"

#include <string.h>

enum { FRINGE_WEIGHT = 3, WORK_PER_FRINGE = 6 };

uint8_t voronoi_unfinished;

/* A queue for each plane. Planes 0 and 3 are one colour of the chequerboard, 1 and 2 the other. */
static uint8_t queue[GRID_PLANES][GRID_PLANE_SIZE];
static uint8_t head[GRID_PLANES], tail[GRID_PLANES];
static uint8_t next_plane; /* it and plane ^ 3 hold the nearest cells not yet expanded */

static void reach(CellIndex cell, uint8_t label)
{
    const uint8_t plane = (uint8_t)(cell >> 8);

    if (grid_marks[cell] & LABEL_EXPANDED)
        return;
    if (!grid_marks[cell]) {
        queue[plane][tail[plane]] = (uint8_t)cell;
        ++tail[plane];
    }
    grid_marks[cell] |= label;
}

static void seed(uint8_t seat, uint8_t label)
{
    Heading heading = LEFT_OF(rider_heading[seat]);
    uint8_t move;

    for (move = 0; move != MOVES; ++move) {
        probe_rider(seat);
        (void)probe_step(heading);
        reach(probe_cell, label);
        if (label != LABEL_MATE)
            label = (uint8_t)(label << 1);
        heading = RIGHT_OF(heading);
    }
}

void ENTRY(voronoi_begin)(void)
{
    memset(head, 0, sizeof head);
    memset(tail, 0, sizeof tail);
    seed(think_seat, LABEL_OWN_LEFT);
    next_plane = (uint8_t)(probe_cell >> 8);
}

void ENTRY(voronoi_add)(uint8_t seat)
{
    seed(seat, rider_side[seat] == rider_side[think_seat] ? LABEL_MATE : LABEL_RIVAL_LEFT);
}

static CellIndex queued(uint8_t plane, uint8_t place)
{
    return (CellIndex)(plane * GRID_PLANE_SIZE + queue[plane][place]);
}

static void expand_plane(uint8_t plane)
{
    CellIndex cell;
    CellIndex west;
    CellIndex north;
    uint8_t label;
    uint8_t place;

    for (place = head[plane]; place != tail[plane]; ++place) {
        cell = queued(plane, place);
        label = grid_marks[cell];
        grid_marks[cell] |= LABEL_EXPANDED;
        if (!++tally[label & (LABELS - 1)])
            tally[label & (LABELS - 1)] = UINT8_MAX;
        west = cell ^ GRID_PLANE_SIZE;
        if (!(plane & 1))
            --west;
        north = cell ^ 2 * GRID_PLANE_SIZE;
        if (!(plane & 2))
            north -= GRID_STRIDE;
        reach(west, label);
        reach((CellIndex)(west + 1), label);
        reach(north, label);
        reach((CellIndex)(north + GRID_STRIDE), label);
    }
    head[plane] = place;
}

static uint8_t waiting(uint8_t plane)
{
    return (uint8_t)(tail[plane] - head[plane]);
}

/* A distance costs its cells plus one. As much again must be left, to count the next one. */
static void expand_distances(void)
{
    Work cells = think_budget / VORONOI_WORK_PER_CELL;
    uint8_t cost;

    for (;;) {
        cost = (uint8_t)(waiting(next_plane) + waiting(next_plane ^ 3));
        if (!cost)
            break;
        ++cost;
        if (cells < (Work)(cost * 2U))
            break;
        cells -= cost;
        expand_plane(next_plane);
        expand_plane(next_plane ^ 3);
        next_plane ^= 1;
    }
    think_budget = (Work)(cells * VORONOI_WORK_PER_CELL);
}

/* Cells still queued are the fringe. Each counts as FRINGE_WEIGHT cells, for those beyond it. */
static void find_unfinished(void)
{
    uint8_t plane;
    uint8_t place;
    uint8_t label;
    uint8_t fringe = 0;

    voronoi_unfinished = 0;
    for (plane = 0; plane != GRID_PLANES; ++plane) {
        for (place = head[plane]; place != tail[plane]; ++place) {
            label = grid_marks[queued(plane, place)];
            voronoi_unfinished |= label;
            label &= LABELS - 1;
            tally[label] += FRINGE_WEIGHT;
            if (tally[label] < FRINGE_WEIGHT)
                tally[label] = UINT8_MAX;
            ++fringe;
        }
    }
    think_spend((Work)(fringe * WORK_PER_FRINGE));
}

void ENTRY(voronoi_run)(void)
{
    expand_distances();
    find_unfinished();
    tally_count();
}

void ENTRY(voronoi_end)(void)
{
    uint8_t plane;
    uint8_t place;

    for (plane = 0; plane != GRID_PLANES; ++plane)
        for (place = tail[plane]; place; --place)
            grid_marks[queued(plane, (uint8_t)(place - 1))] = 0;
}
