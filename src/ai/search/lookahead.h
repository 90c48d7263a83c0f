/* Checks a rider's pick with a search of the game tree that is sized to its budget. */
#ifndef AI_SEARCH_LOOKAHEAD_H
#define AI_SEARCH_LOOKAHEAD_H

#include "ai/search/tree.h"

/* What the check costs beside the tree. */
#define LOOKAHEAD_WORK WORK(1600)

/*
 * Leaves the results in tree_values[] and tree_rounds, and may spend the whole budget. The pick
 * must be open. Call after rivals_find() and head_on_watch(), with tree_head_start set.
 */
void lookahead_check(Heading pick);

#endif
