/* Chooses the steps that load and unpack soonest. */
#ifndef PACK_PARSE_H
#define PACK_PARSE_H

#include "pack/format.h"

#include <stdbool.h>

/* For 1 to MAX_INPUT bytes. `steps` needs room for as many. Returns how many it has. */
size_t parse(const uint8_t *input, size_t size, Step *steps);

/*
 * The same for the bytes from `first` on, which may copy from the earlier ones that the unpacker is
 * sure to find in its memory. `is_known` says which those are, and must include the new ones.
 */
size_t parse_after(const uint8_t *input, const bool *is_known, size_t first, size_t size,
                   Step *steps);

#endif
