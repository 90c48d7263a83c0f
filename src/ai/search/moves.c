#include "ai/search/moves.h"

#include "ai/search/voronoi.h"

#include <string.h>

Grade move_grade[MOVES];
Rank move_rank[MOVES];
DEFINE_HOT(uint8_t, move);
DEFINE_HOT(Heading, move_heading);

static uint8_t count;

uint8_t move_select(uint8_t which)
{
    move = which;
    move_heading = rider_heading[think_seat];
    move_heading += move;
    --move_heading;
    move_heading &= 3;
    probe_rider(think_seat);
    return probe_step(move_heading);
}

uint8_t moves_find_open(void)
{
    Rank rank;

    count = 0;
    for (move = 0; move != MOVES; ++move) {
        move_grade[move] = GRADE_SOLID;
        if (move_select(move) != MARK_SOLID) {
            move_grade[move] = GRADE_SAFE;
            rank = probe_rank();
            move_rank[move] = rank;
            ++count;
        }
    }
    return count;
}

uint8_t moves_keep_best_grade(void)
{
    Grade best = GRADE_SAFE;
    Grade gap;

    while (!memchr(move_grade, best, MOVES))
        --best;
    count = 0;
    for (move = 0; move != MOVES; ++move) {
        gap = move_grade[move];
        gap -= best;
        if (gap)
            move_grade[move] = GRADE_SOLID;
        else
            ++count;
    }
    return count;
}

void moves_select_best(uint16_t (*score)(void))
{
    uint16_t most = 0;
    uint16_t value;
    uint8_t best = MOVE_AHEAD;

    for (move = 0; move != MOVES; ++move) {
        if (!move_grade[move])
            continue;
        (void)move_select(move);
        value = score();
        if (value > most) {
            most = value;
            best = move;
        }
    }
    (void)move_select(best);
}

uint8_t move_space(void)
{
    static const uint8_t MOVE_LABEL[MOVES] = {1, 2, 4};
    uint16_t cells = voronoi_room[move];

    cells += voronoi_tied[move];
    if (cells > UINT8_MAX || (voronoi_unfinished & MOVE_LABEL[move]))
        return UINT8_MAX;
    return (uint8_t)cells;
}
