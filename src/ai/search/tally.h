/* The end of a sweep: from its cells by label to its counts by way. */
#ifndef AI_SEARCH_TALLY_H
#define AI_SEARCH_TALLY_H

#include "ai/search/sweep.h"

enum { LABELS = LABEL_MATE };

/* The cells that have each label, less any mate's bit, up to 255. */
extern uint8_t tally[LABELS];

/*
 * Sets the counts of ai/sweep.h, and empties the tally. A way whose cells join an unfinished way's
 * is added to sweep_unfinished.
 */
void tally_count(void);

#endif
