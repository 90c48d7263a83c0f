#include "searcher.h"

#include "chambers.h"
#include "game/riders.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { ME, RIVAL, UNBOUNDED = 2 * SEARCHER_WIN, MAX_ROUNDS = 24 };

/* Once apart, a cell is as good as won, so it counts this many times as much. */
enum { APART_WEIGHT = 32 };

/* Filling a room takes this many times fewer nodes than the fight. */
enum { FILLING_THRIFT = 4 };

const Searcher SEARCHER_CHAMBERS = {
    .nodes = 800, .cell_value = 2, .edge_value = 7, .chambers = true};

typedef struct {
    Bitboard floor;
    const Searcher *style;
    Spot head[2];
    bool apart, exact; /* `exact`: every first move is valued in full, not just the best */
    Heading behind;    /* is floor at the start of a round, but no move */
    int nodes_left;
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

static int chambers_lead(const Search *search, const Bitboard owned[2])
{
    const bool apart = bitboard_is_sealed(&owned[ME], search->head[ME], &search->floor) &&
                       bitboard_is_sealed(&owned[RIVAL], search->head[RIVAL], &search->floor);
    Chambers chambers = {.floor = &search->floor,
                         .cell_value = search->style->cell_value * (apart ? APART_WEIGHT : 1),
                         .edge_value = apart ? 0 : search->style->edge_value};

    chambers_find_cuts(&chambers);
    return chambers_value(&chambers, &owned[ME], search->head[ME]) -
           chambers_value(&chambers, &owned[RIVAL], search->head[RIVAL]);
}

static int territory_value(Search *search)
{
    const Searcher *style = search->style;
    Bitboard owned[2];

    if (--search->nodes_left < 0)
        return 0;
    bitboard_divide(&search->floor, search->head, owned);
    if (style->chambers)
        return chambers_lead(search, owned);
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

    if (search->nodes_left < 0)
        return 0;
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

/* The longest ride through `spot`: so many moves tried in full, and the chambers beyond them. */
static int filling_value(Search *search, Spot spot, int moves)
{
    int most = 0;

    bitboard_flip(&search->floor, spot);
    if (moves == 1 && --search->nodes_left >= 0)
        most = chambers_longest_ride(&search->floor, spot);
    for (Heading heading = 0; moves != 1 && heading != HEADINGS; ++heading) {
        const Spot next = spot_beside(spot, heading);

        if (search->nodes_left >= 0 && bitboard_has(&search->floor, next)) {
            const int value = filling_value(search, next, moves - 1);

            most = value > most ? value : most;
        }
    }
    bitboard_flip(&search->floor, spot);
    return most + 1;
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

static int first_move_value(Search *search, Spot mine, int rounds, int alpha)
{
    const Spot rival = search->head[RIVAL];

    if (search->apart)
        return search->style->chambers ? filling_value(search, mine, rounds)
                                       : hugging_value(&search->floor, mine);
    if (search->style->rams && abs(mine.x - rival.x) + abs(mine.y - rival.y) == 1)
        return SEARCHER_WIN;
    return best_reply_value(search, mine, rounds, search->exact ? -UNBOUNDED : alpha, UNBOUNDED);
}

/*
 * Starts with the best move of the last depth, so if the nodes run out, the moves that were
 * finished can still be compared. Exact values need the whole depth.
 */
static void search_to_depth(Search *search, int rounds, int values[HEADINGS])
{
    int found[HEADINGS];
    int best = -UNBOUNDED;
    Heading first = 0;

    for (Heading heading = 1; heading != HEADINGS; ++heading)
        first = values[heading] > values[first] ? heading : first;
    for (Heading turn = 0; turn != HEADINGS; ++turn) {
        const Heading heading = first ^ turn;
        const Spot mine = spot_beside(search->head[ME], heading);

        found[heading] = heading != search->behind && bitboard_has(&search->floor, mine)
                             ? first_move_value(search, mine, rounds, best - 1)
                             : SEARCHER_NO_MOVE;
        if (search->nodes_left < 0)
            found[heading] = SEARCHER_NO_MOVE;
        best = found[heading] > best ? found[heading] : best;
    }
    if (search->nodes_left >= 0 || (!search->exact && found[first] != SEARCHER_NO_MOVE))
        memcpy(values, found, sizeof found);
}

static void value_moves(const Searcher *style, const Bitboard *floor, uint8_t seat, bool exact,
                        int values[HEADINGS])
{
    Search search = {.floor = *floor,
                     .style = style,
                     .head = {head_of(seat), head_of(!seat)},
                     .apart = searcher_sees_apart(floor),
                     .exact = exact,
                     .behind = REVERSE_OF(rider_heading[seat]),
                     .nodes_left = style->nodes ? style->nodes : INT_MAX};
    const bool forced = exits(floor, head_of(seat)) < 2;
    const int first = style->nodes || forced ? 1 : style->rounds;
    const int last = style->nodes && !forced ? MAX_ROUNDS : first;

    if (search.apart)
        search.nodes_left /= FILLING_THRIFT;
    memset(values, 0, HEADINGS * sizeof *values);
    for (int rounds = first; rounds <= last && search.nodes_left >= 0; ++rounds) {
        /* Each depth's hints for ordering are by rounds to go, so they move up with it. */
        for (int left = MAX_ROUNDS; left; --left)
            memcpy(search.last_best[left], search.last_best[left - 1], sizeof *search.last_best);
        search_to_depth(&search, rounds, values);
    }
}

void searcher_value_moves(const Searcher *searcher, const Bitboard *floor, uint8_t seat,
                          int values[HEADINGS])
{
    value_moves(searcher, floor, seat, true, values);
}

/* Between equal values it hugs the most walls. */
Heading searcher_steer(const Searcher *searcher, const Bitboard *floor, uint8_t seat, Dice *dice)
{
    Heading best = rider_heading[seat];
    int values[HEADINGS];
    int most = INT_MIN;
    int equals = 0;

    value_moves(searcher, floor, seat, false, values);
    for (Heading heading = 0; heading != HEADINGS; ++heading) {
        const Spot mine = spot_beside(head_of(seat), heading);

        if (values[heading] == SEARCHER_NO_MOVE)
            continue;
        const int value = values[heading] * HEADINGS - exits(floor, mine);
        if (value > most) {
            most = value;
            equals = 0;
        }
        if (value == most && !dice_throw(dice, ++equals))
            best = heading;
    }
    return best;
}
