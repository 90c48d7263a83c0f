/*
 * Makes the file for the disk of a part of the C64's game, from standard input to standard output.
 * usage: part NUMBER ADDRESS TOP MARK, in C's notation.
 *
 * Each sector has two bytes of a running sum, and a piece of this: the build's mark, the number of
 * sectors, where they go, where the packed part then starts, padding, and the packed part, which
 * ends at TOP. So no byte reaches the unpacker unchecked.
 */
#include "pack/parse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE = 252, MARK_SIZE = 4, HEADING = MARK_SIZE + 5 };

static uint8_t stream[sizeof(Packed)];
static size_t length;

static void put(unsigned long value, unsigned bytes)
{
    for (; bytes; --bytes, value >>= 8)
        stream[length++] = (uint8_t)value;
}

/* As platform/c64/parts/from_disk.s adds: from the end of a piece, with the first sum's carry. */
static int write_sectors(size_t count, uint8_t seed)
{
    uint8_t sums[2] = {seed, 0};

    for (const uint8_t *piece = stream; count--; piece += PIECE) {
        for (size_t at = PIECE; at--;) {
            const unsigned sum = sums[0] + piece[at];

            sums[0] = (uint8_t)sum;
            sums[1] = (uint8_t)(sums[1] + sum + (sum >> 8));
        }
        if (!fwrite(sums, sizeof sums, 1, stdout) || !fwrite(piece, PIECE, 1, stdout))
            return EXIT_FAILURE;
    }
    return fclose(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    static uint8_t input[MAX_INPUT];
    static Step steps[MAX_INPUT];
    static Packed packed;
    size_t size, sectors, address, top;

    if (argc != 5 || !(size = fread(input, 1, sizeof input, stdin))) {
        fputs("usage: part NUMBER ADDRESS TOP MARK <part >file\n", stderr);
        return EXIT_FAILURE;
    }
    address = strtoul(argv[2], NULL, 0);
    top = strtoul(argv[3], NULL, 0);
    encode(input, steps, parse(input, size, steps), &packed);
    sectors = (HEADING + packed.size + PIECE - 1) / PIECE;
    if (address + packed.lead + packed.size > top || address + sectors * PIECE > top) {
        fprintf(stderr, "part %s fills the window too nearly to be unpacked in it\n", argv[1]);
        return EXIT_FAILURE;
    }
    put(strtoul(argv[4], NULL, 0), MARK_SIZE);
    put(sectors, 1);
    put(top - sectors * PIECE, 2);
    put(top - packed.size, 2);
    memcpy(stream + sectors * PIECE - packed.size, packed.bytes, packed.size);
    return write_sectors(sectors, (uint8_t)strtoul(argv[1], NULL, 0));
}
