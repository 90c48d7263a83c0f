/*
 * The packed format, which platform/commodore/decode.s unpacks.
 *
 * Bits come highest first, from bytes that lie where their first bit is needed, among the whole
 * bytes. A count is a 1 and its further bits, sent as a pair "0, bit" for each and a closing 1.
 *
 *     literals:  count, that many bytes,        then 0 for a repeat, or 1 for a match
 *     repeat:    count of bytes to copy from the last match's distance,
 *     match:     distance, count of bytes - 1,  then after both, 0 for literals, or 1 for a match
 *
 * It begins with literals. A distance less one is two bits that choose a range, the high byte as
 * 0, 2 or 5 bits or whole, and the whole low byte. The count ESCAPE is an empty repeat, which joins
 * two runs of literals, or in a match it is the end.
 */
#ifndef PACK_FORMAT_H
#define PACK_FORMAT_H

#include <stddef.h>
#include <stdint.h>

enum { MAX_INPUT = 0xffff, MAX_COUNT = 255, ESCAPE = 256, MIN_MATCH = 2, RANGES = 4 };

/* Literals, if the distance is 0. Only they may be longer than MAX_COUNT. */
typedef struct {
    unsigned length, distance;
} Step;

typedef struct {
    uint8_t bytes[2 * MAX_INPUT];
    size_t size;
    size_t lead; /* the most that the output gets ahead of the input, for unpacking in place */
} Packed;

unsigned count_bits(unsigned count);
unsigned distance_bits(unsigned distance);

/* Writes the steps that make `input`. */
void encode(const uint8_t *input, const Step *steps, size_t step_count, Packed *packed);

#endif
