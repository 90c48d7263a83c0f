#include "searcher.h"

#include "game/riders.h"

#include <stdlib.h>

enum { ME, RIVAL, UNBOUNDED = 2 * SEARCHER_WIN, MAX_ROUNDS = 8 };

typedef struct {
    Bitboard floor;
    const Searcher *style;
    Spot head[2];
    Heading last_best[MAX_ROUNDS + 1][2]; /* tried first, by rounds to go and by rider */
} Search;

static int best_move_value(Search *search, int rounds, int alpha, int beta);

static Spot head_of(int seat)
{
    return (Spot){rider_x[seat], rider_y[seat]};
}

static int exits(const Bitboard *floor, Spot spot)
{
    int count = 0;

    for (Heading heading = 0; heading != HEADINGS; ++heading)
        count += bitboard_has(floor, spot_beside(spot, heading));
    return count;
}

static int territory_value(const Search *search)
{
    const Searcher *style = search->style;
    Bitboard owned[2];

    bitboard_divide(&search->floor, search->head, owned);
    int value = style->cell_value * (bitboard_count(&owned[ME]) - bitboard_count(&owned[RIVAL]));
    if (style->edge_value)
        value += style->edge_value * (bitboard_edges(&owned[ME]) - bitboard_edges(&owned[RIVAL]));
    return value;
}

/* NOLINTBEGIN(misc-no-recursion): the depth is at most MAX_ROUNDS. */
static int round_value(Search *search, Spot mine, Spot theirs, int rounds, int alpha, int beta)
{
    const Spot before[2] = {search->head[ME], search->head[RIVAL]};

    if (mine.x == theirs.x && mine.y == theirs.y)
        return search->style->head_on;
    search->head[ME] = mine;
    search->head[RIVAL] = theirs;
    bitboard_flip(&search->floor, mine);
    bitboard_flip(&search->floor, theirs);
    const int value =
        rounds == 1 ? territory_value(search) : best_move_value(search, rounds - 1, alpha, beta);
    bitboard_flip(&search->floor, mine);
    bitboard_flip(&search->floor, theirs);
    search->head[ME] = before[ME];
    search->head[RIVAL] = before[RIVAL];
    return value;
}

/* A sooner win, or a later loss, is worth more. */
static int best_reply_value(Search *search, Spot mine, int rounds, int alpha, int beta)
{
    const Heading first = search->last_best[rounds][RIVAL];
    int least = SEARCHER_WIN + rounds;

    for (Heading turn = 0; turn != HEADINGS && least > alpha; ++turn) {
        const Spot theirs = spot_beside(search->head[RIVAL], first ^ turn);

        if (!bitboard_has(&search->floor, theirs))
            continue;
        const int value =
            round_value(search, mine, theirs, rounds, alpha, least < beta ? least : beta);
        if (value < least) {
            least = value;
            search->last_best[rounds][RIVAL] = first ^ turn;
        }
    }
    return least;
}

static int best_move_value(Search *search, int rounds, int alpha, int beta)
{
    const Heading first = search->last_best[rounds][ME];
    int most = -SEARCHER_WIN - rounds;

    if (!exits(&search->floor, search->head[ME]) && !exits(&search->floor, search->head[RIVAL]))
        return search->style->head_on;
    for (Heading turn = 0; turn != HEADINGS && most < beta; ++turn) {
        const Spot mine = spot_beside(search->head[ME], first ^ turn);

        if (!bitboard_has(&search->floor, mine))
            continue;
        const int value = best_reply_value(search, mine, rounds, most > alpha ? most : alpha, beta);
        if (value > most) {
            most = value;
            search->last_best[rounds][ME] = first ^ turn;
        }
    }
    return most;
}
/* NOLINTEND(misc-no-recursion) */

/* Keeps the largest room that it could go on into, and then hugs the most walls. */
static int hugging_value(const Bitboard *floor, Spot spot)
{
    Bitboard rest = *floor;
    int largest = 0;

    bitboard_flip(&rest, spot);
    for (Heading heading = 0; heading != HEADINGS; ++heading) {
        const Spot door = spot_beside(spot, heading);

        if (!bitboard_has(&rest, door))
            continue;
        bitboard_flip(&rest, door);
        const Bitboard room = bitboard_room(&rest, door);
        const int cells = bitboard_count(&room) + 1;
        for (int x = 0; x != BITBOARD_COLUMNS; ++x)
            rest.column[x] &= ~room.column[x];
        if (cells > largest)
            largest = cells;
    }
    return largest * HEADINGS - exits(floor, spot);
}

bool searcher_sees_apart(const Bitboard *floor)
{
    const Bitboard room = bitboard_room(floor, head_of(0));

    return !exits(&room, head_of(1));
}

Heading searcher_steer(const Searcher *searcher, const Bitboard *floor, uint8_t seat, Dice *dice)
{
    Search search = {*floor, searcher, {head_of(seat), head_of(!seat)}, {{0}}};
    const Spot rival = search.head[RIVAL];
    const bool apart = searcher_sees_apart(floor);
    Heading best = rider_heading[seat];
    int best_value = -UNBOUNDED;
    int most = -UNBOUNDED * HEADINGS;
    int equals = 0;

    for (Heading heading = 0; heading != HEADINGS; ++heading) {
        const Spot mine = spot_beside(search.head[ME], heading);
        int value = SEARCHER_WIN;

        if (heading == REVERSE_OF(rider_heading[seat]) || !bitboard_has(floor, mine))
            continue;
        if (apart)
            value = hugging_value(floor, mine);
        else if (!searcher->rams || abs(mine.x - rival.x) + abs(mine.y - rival.y) != 1)
            value = best_reply_value(&search, mine, searcher->rounds, best_value - 1, UNBOUNDED);
        if (value < best_value)
            continue;
        best_value = value;
        value = value * HEADINGS - exits(floor, mine);
        if (value > most) {
            most = value;
            equals = 0;
        }
        if (value == most && !dice_throw(dice, ++equals))
            best = heading;
    }
    return best;
}
