/*
 * The twin of platform/6502/tree.s. The path starts with the two heads, and then has the thinker's
 * cells at even plies and the rival's at odd ones. Each node's value is from the side of the rider
 * that moves next, so the other's is its complement.
 */
#include "ai/search/tree.h"

#include "ai/search/flood.h"
#include "ai/search/marks.h"
#include "ai/search/probe.h"
#include "ai/search/rivals.h"
#include "ai/search/tally.h"

#include <string.h>

enum { ROOT = 1, PLIES = 2 * TREE_MAX_ROUNDS + 2, WORST = 0xff - TREE_WIN };
enum { OWN_CELL = 1, RIVAL_CELL = 3 }; /* labels: a cell that gets both is the rival's */

#define AMPLE_WORK WORK(400000)

uint8_t tree_counts_rooms, tree_cap, tree_first_horizon;
uint8_t tree_head_on, tree_head_start;
uint8_t tree_values[HEADINGS];
uint8_t tree_rounds, tree_fixed_rounds;

static CellIndex path[PLIES];
static uint8_t untried[PLIES], best[PLIES];
static uint8_t found[HEADINGS];
static uint8_t ply, horizon;
static Heading first;
static uint8_t is_cut_short;

static uint8_t thinker_moves_next(void)
{
    return ply & 1;
}

static uint8_t pay(Work work)
{
    if (tree_fixed_rounds)
        think_budget = AMPLE_WORK;
    is_cut_short = !think_afford(work);
    return !is_cut_short;
}

/* A full tally stops its label from spreading, so each starts as far from full as the cap. */
static uint8_t count_territory(void)
{
    const uint8_t empty = (uint8_t)(UINT8_MAX - tree_cap);
    uint8_t own;
    uint8_t rivals;

    if (!pay(TREE_WORK_PER_RACE))
        return 0;
    tally[OWN_CELL] = tally[RIVAL_CELL] = (uint8_t)(empty - 1); /* the heads are counted too */
    is_cut_short = voronoi_race(path[ply - 1], thinker_moves_next() ? OWN_CELL : RIVAL_CELL,
                                path[ply], thinker_moves_next() ? RIVAL_CELL : OWN_CELL);
    own = (uint8_t)(tally[OWN_CELL] - empty);
    rivals = (uint8_t)(tally[RIVAL_CELL] - empty);
    tally[OWN_CELL] = tally[RIVAL_CELL] = 0;
    if (!own && rivals)
        return TREE_BEHIND;
    return (uint8_t)(TREE_LEVEL + own + tree_cap - rivals);
}

/* The floor that a head can reach, up to `cap`. */
static uint8_t room_of(CellIndex head, uint8_t cap)
{
    uint8_t limit = (uint8_t)(cap + 1);
    uint8_t cells;

    if (marks_stamp == MARKS_LAST_STAMP)
        is_cut_short = 1;
    if (is_cut_short || !pay(TREE_WORK_PER_FLOOD + TREE_WORK_PER_FLOODED))
        return 0;
    if (think_budget / TREE_WORK_PER_FLOODED < cap)
        limit = (uint8_t)(think_budget / TREE_WORK_PER_FLOODED + 1);
    cells = (uint8_t)(flood_from(head, limit) - 1);
    grid_marks[head] = MARK_SOLID;
    think_budget -= (Work)(cells * TREE_WORK_PER_FLOODED);
    is_cut_short = cells + 1 == limit && cells != cap;
    return cells;
}

static uint8_t borders_last_flood(CellIndex head)
{
    Heading heading;

    for (heading = 0; heading != HEADINGS; ++heading) {
        probe_cell = head;
        if (probe_step(heading) == marks_stamp)
            return 1;
    }
    return 0;
}

static uint8_t count_rooms(void)
{
    const CellIndex rival = path[(ply - 1) | 1];
    const uint8_t own = room_of(path[ply & 0xfe], tree_cap);
    const uint8_t lasts = (uint8_t)(own + !thinker_moves_next()); /* it may be a move further on */
    uint8_t rivals;

    if (is_cut_short || own == tree_cap || borders_last_flood(rival))
        return TREE_LEVEL + own;
    rivals = room_of(rival, lasts + 1);
    if (rivals > lasts)
        return TREE_BEHIND + own;
    if (rivals == lasts)
        return TREE_LEVEL + own;
    return (uint8_t)(TREE_LEVEL + (2 * own < tree_cap ? 2 * own : tree_cap));
}

static uint8_t evaluate(void)
{
    uint8_t value = tree_counts_rooms ? count_rooms() : count_territory();

    value += ply >> 1;
    return thinker_moves_next() ? value : (uint8_t)~value;
}

/* Takes the value of the move that was tried last, from the other rider's side. */
static void consider(uint8_t reply)
{
    uint8_t value = (uint8_t)~reply;

    if (ply == ROOT) {
        found[(untried[ROOT] + 1 + first) & 3] = value;
        if (untried[ROOT] == HEADINGS - 1)
            value += tree_head_start;
    }
    if (value > best[ply])
        best[ply] = value;
}

static void open_node(void)
{
    best[ply] = WORST;
    untried[ply] = HEADINGS;
    if (ply != horizon)
        (void)pay(TREE_WORK_PER_NODE);
}

/* Returns 0 if no move is left, or if the other rider has better than to come here. */
static uint8_t make_next_move(void)
{
    while (untried[ply] && best[ply] + best[ply - 1] < UINT8_MAX) {
        probe_cell = path[ply - 1];
        if (probe_step((untried[ply]-- + first) & 3) != MARK_SOLID) {
            grid_marks[probe_cell] = MARK_SOLID;
            ++ply;
            path[ply] = probe_cell;
            open_node();
            return 1;
        }
        if (!thinker_moves_next() && probe_cell == path[ply])
            consider(tree_head_on);
    }
    return 0;
}

/* A thinker with no move is evaluated, since its rival may have none either. */
static void search_to_horizon(void)
{
    uint8_t value;

    ply = ROOT;
    open_node();
    for (;;) {
        if (!is_cut_short && ply != horizon && make_next_move())
            continue;
        if (ply == ROOT)
            return;
        value = best[ply];
        if (!is_cut_short && (ply == horizon || (thinker_moves_next() && value == WORST)))
            value = evaluate();
        grid_marks[path[ply]] = 0;
        --ply;
        if (!is_cut_short)
            consider(value);
    }
}

void ENTRY(tree_search)(Heading pick)
{
    uint8_t last = 2 * TREE_MAX_ROUNDS + 1;

    first = pick;
    probe_rider(rival_seat);
    path[ROOT] = probe_cell;
    probe_rider(think_seat);
    path[0] = probe_cell;
    memset(found, 0, sizeof found);
    tree_rounds = is_cut_short = 0;
    horizon = tree_first_horizon;
    if (tree_fixed_rounds) {
        last = horizon = (uint8_t)(2 * tree_fixed_rounds + 1);
        tree_cap = TREE_TERRITORY_CAP;
        tree_counts_rooms = 0;
        if (marks_stamp)
            marks_wipe();
    }
    for (; horizon <= last && !is_cut_short; horizon = (uint8_t)(horizon + 1) | 1) {
        search_to_horizon();
        if (!is_cut_short || !tree_rounds)
            memcpy(tree_values, found, sizeof found);
        if (!is_cut_short)
            tree_rounds = horizon >> 1;
    }
}
