/* Seeded matches of every kind. */
#ifndef TESTS_LINK_VARIETY_H
#define TESTS_LINK_VARIETY_H

#include "pair.h"

/* Resets the pair, with any rules, riders, television standards and modems. */
void vary_scripts(uint64_t *luck);

/* Any line, from perfect to hopeless. */
Faults vary_faults(uint64_t *luck);

#endif
