/* The end of a Voronoi search: turns its counts by label into counts by move. */
#ifndef AI_SEARCH_TALLY_H
#define AI_SEARCH_TALLY_H

#include "ai/search/voronoi.h"

enum { LABELS = LABEL_MATE };

/* The cells that have each label, less any mate's bit, up to 255. */
extern uint8_t tally[LABELS];

/*
 * Sets the counts of ai/search/voronoi.h, and empties the tally. A move whose cells join an
 * unfinished move's is added to voronoi_unfinished.
 */
void tally_count(void);

#endif
