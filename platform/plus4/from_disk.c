/* Reads a part from the file of its name, which tools/pack/part.c describes, and unpacks it. */
#include "features/loading/loading.h"
#include "kernal.h"
#include "unpacker.h"
#include "window.h"

#include <string.h>

typedef struct {
    uint8_t sums[2];
    uint8_t mark[WINDOW_MARK_SIZE]; /* from here on, only the first sector is like this */
    uint8_t sectors;
    uint8_t *destination, *packed;
} Sector;

enum { PIECE_AT = 2, PIECE_SIZE = KERNAL_SECTOR_SIZE - PIECE_AT };

extern Sector part_heading; /* kernal.s makes it a second name for kernal_sector */

static uint8_t sum, sum_of_sums;

static uint8_t copy_name(void)
{
    Part lines = window_wanted;
    uint8_t length = 0;
    uint8_t at;

    for (at = 0;; ++at) {
        const uint8_t letter = (uint8_t)PART_NAMES[at];

        kernal_sector[length] = letter;
        if (letter != '\n') {
            ++length;
        } else if (lines) {
            --lines;
            length = 0;
        } else {
            return length;
        }
    }
}

static uint8_t is_whole(void)
{
    uint8_t at = PIECE_SIZE;

    do {
        const uint8_t byte = (kernal_sector + PIECE_AT - 1)[at];

        sum += byte;
        if (sum < byte)
            ++sum_of_sums;
        sum_of_sums += sum;
    } while (--at);
    return sum == part_heading.sums[0] && sum_of_sums == part_heading.sums[1];
}

/* Notes as absent every part that the wanted one is about to be written over. */
static void spoil_window(void)
{
    const uint16_t start = window_start[window_wanted];
    const uint16_t top = window_top[window_wanted];
    Part part;

    for (part = 0; part != WINDOW_PARTS; ++part) {
        uint8_t state = window_state[part];

        if (window_start[part] < top && window_top[part] > start)
            state |= WINDOW_ABSENT;
        window_state[part] = state;
    }
}

/* No byte is kept before its sector's sums have been checked. */
static PartStatus read_sectors(void)
{
    uint8_t *destination;
    uint8_t sectors;

    sum = window_wanted;
    sum_of_sums = 0;
    if (!kernal_read_sector())
        return PART_DAMAGED;
    for (sectors = 0; sectors != WINDOW_MARK_SIZE; ++sectors)
        if (part_heading.mark[sectors] != window_mark[sectors])
            return PART_OTHER_BUILD;
    if (!is_whole())
        return PART_DAMAGED;
    spoil_window();
    sectors = part_heading.sectors;
    destination = part_heading.destination;
    unpacker_source = part_heading.packed;
    for (;;) {
        memcpy(destination, kernal_sector + PIECE_AT, PIECE_SIZE);
        if (!--sectors)
            return PART_OK;
        destination += PIECE_SIZE;
        if (!kernal_read_sector() || !is_whole())
            return PART_DAMAGED;
    }
}

static PartStatus read_file(void)
{
    switch (kernal_open(copy_name())) {
    case STORAGE_OK:
        return read_sectors();
    case STORAGE_EMPTY:
        return PART_MISSING;
    case STORAGE_ABSENT:
        return PART_NO_DISK;
    default:
        return PART_DAMAGED;
    }
}

PartStatus part_load(Part part)
{
    while (!part_reach(part)) {
        const PartStatus status = read_file();
        uint8_t state;

        kernal_close();
        if (status != PART_OK)
            return status;
        unpacker_run(window_start[window_wanted]);
        state = window_state[window_wanted] & WINDOW_HOME;
        window_state[window_wanted] = state;
    }
    return PART_OK;
}
