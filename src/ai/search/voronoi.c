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
static uint8_t is_race;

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

static void start_at_colour_of(CellIndex cell)
{
    next_plane = (uint8_t)((cell >> 8 ^ cell >> 9) & 1);
}

static void empty_queues(void)
{
    memset(head, 0, sizeof head);
    memset(tail, 0, sizeof tail);
}

void voronoi_begin(void)
{
    empty_queues();
    is_race = 0;
    seed(think_seat, LABEL_OWN_LEFT);
    start_at_colour_of(probe_cell);
}

void voronoi_add(uint8_t seat)
{
    seed(seat, rider_side[seat] == rider_side[think_seat] ? LABEL_MATE : LABEL_RIVAL_LEFT);
}

static CellIndex queued(uint8_t plane, uint8_t place)
{
    return (CellIndex)(plane * GRID_PLANE_SIZE + queue[plane][place]);
}

/* In the kernel's order, which decides what a race leaves out. */
static void expand_plane(uint8_t plane)
{
    CellIndex cell;
    uint8_t label;
    uint8_t place;

    for (place = head[plane]; place != tail[plane]; ++place) {
        cell = queued(plane, place);
        label = grid_marks[cell];
        grid_marks[cell] |= LABEL_EXPANDED;
        if (tally[label & (LABELS - 1)] != UINT8_MAX)
            ++tally[label & (LABELS - 1)];
        else if (is_race)
            continue;
        cell ^= GRID_PLANE_SIZE;
        reach(cell, label);
        reach((CellIndex)(plane & 1 ? cell + 1 : cell - 1), label);
        cell ^= 3 * GRID_PLANE_SIZE;
        reach(cell, label);
        reach((CellIndex)(plane & 2 ? cell + GRID_STRIDE : cell - GRID_STRIDE), label);
    }
    head[plane] = place;
}

static uint8_t waiting(uint8_t plane)
{
    return (uint8_t)(tail[plane] - head[plane]);
}

/*
 * A distance costs its cells plus one. As much again must be left, to count the next one. Returns 0
 * if no cell is left waiting.
 */
static uint8_t expand_distances(void)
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
    return cost;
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

void voronoi_run(void)
{
    (void)expand_distances();
    find_unfinished();
    tally_count();
}

void voronoi_end(void)
{
    uint8_t plane;
    uint8_t place;

    for (plane = 0; plane != GRID_PLANES; ++plane)
        for (place = tail[plane]; place; --place)
            grid_marks[queued(plane, (uint8_t)(place - 1))] = 0;
}

uint8_t voronoi_race(CellIndex first, uint8_t first_label, CellIndex second, uint8_t second_label)
{
    uint8_t is_cut_short;

    empty_queues();
    is_race = 1;
    grid_marks[first] = grid_marks[second] = 0;
    reach(second, second_label);
    reach(first, first_label);
    start_at_colour_of(first);
    is_cut_short = expand_distances() != 0;
    voronoi_end();
    grid_marks[first] = grid_marks[second] = MARK_SOLID;
    return is_cut_short;
}
