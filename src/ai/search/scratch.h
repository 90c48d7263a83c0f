/* Two pages of queue that every search shares. Nothing in them outlasts the next search. */
#ifndef AI_SEARCH_SCRATCH_H
#define AI_SEARCH_SCRATCH_H

#include <stdint.h>

enum { SCRATCH_PAGE = 256 };

/* On a 6502 each is page-aligned, so that indexing it never costs an extra cycle. */
extern uint8_t scratch_first[SCRATCH_PAGE], scratch_second[SCRATCH_PAGE];

#endif
