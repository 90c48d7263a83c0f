/* The twin of platform/6502/scratch.s. */
#include "ai/search/scratch.h"

uint8_t scratch_first[SCRATCH_PAGE], scratch_second[SCRATCH_PAGE];
