/*
 * An alpha-beta search of a duel. A round is the thinker's move, then its rival's best reply
 * knowing it. The search deepens a round at a time while think_budget lasts.
 *
 * A value is in cells. It starts from TREE_BEHIND if the thinker crashes first, and otherwise from
 * TREE_LEVEL, and adds the thinker's moves and what a leaf counts. A rival's crash is TREE_WIN.
 */
#ifndef AI_SEARCH_TREE_H
#define AI_SEARCH_TREE_H

#include "ai/think.h"

enum { TREE_BEHIND = 0, TREE_LEVEL = 64, TREE_WIN = 254 };
enum { TREE_MAX_ROUNDS = 8, TREE_TERRITORY_CAP = 60, TREE_ROOM_CAP = 126 };

/* Half a round is the thinker's move alone. The rival must then be more than 2 cells away. */
enum { TREE_HALF_ROUND = 2, TREE_WHOLE_ROUND = 3 };

enum {
    TREE_WORK_PER_NODE = 38,
    TREE_WORK_PER_RACE = 72,
    TREE_WORK_PER_FLOOD = 46,
    TREE_WORK_PER_FLOODED = 4
};

/*
 * What a leaf counts, up to tree_cap cells a rider:
 *
 *   0  territory: the cells that the thinker reaches first, and those by which its rival's fall
 *      short of the cap. A tied cell is the rival's. Every floor cell's mark must be 0
 *   1  rooms: the cells that the thinker can reach at all, for a quarter of the work. Of two riders
 *      that are walled apart, the one with less room crashes first. The other's room counts
 *      twice, to outweigh the floor that they shared. Leaves stamps in the marks
 */
extern uint8_t tree_counts_rooms;
extern uint8_t tree_cap;

/* Where the deepening starts: TREE_HALF_ROUND or TREE_WHOLE_ROUND. */
extern uint8_t tree_first_horizon;

/* The value of a head-on. */
extern uint8_t tree_head_on;

/* What another move must gain on the pick. One that does not gets only an upper bound. */
extern uint8_t tree_head_start;

/*
 * By heading, from the last depth that was finished; 0 for a wall. If the budget ended within the
 * first depth, tree_rounds is 0, and so is the value of each move that it did not cover.
 */
extern uint8_t tree_values[HEADINGS];
extern uint8_t tree_rounds;

/* Only in the C twin: if not 0, it searches territory for just so many rounds, with no budget. */
extern uint8_t tree_fixed_rounds;

/* Starts with `pick`, which must be open. Call after rivals_find(). */
void tree_search(Heading pick);

#endif
