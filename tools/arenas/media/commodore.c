/* A 1541's disk, with a file of one block for each slot: see docs/c64.md. */
#include "image.h"

#include "../../text/text.h"

#include <string.h>

enum { BLOCK = 256, TRACKS = 35, BLOCKS = 683, BLOCKS_OF_40_TRACKS = 768, DIRECTORY_TRACK = 18 };

/* A block starts with the next one's track and sector, or with 0 and the place of its last byte. */
enum { AT_DATA = 2 };

/* A directory's entry. */
enum { ENTRY_SIZE = 32, AT_TYPE = 2, AT_START = 3, AT_NAME = 5, NAME_SIZE = 16, AT_BLOCKS = 30 };
enum { CLOSED = 0x80, LOCKED = 0x40, SEQUENTIAL = 1, PADDING = 0xa0 };

/* The stars stand for a mark, which is a space except during a save, and for the slot's letter. */
static const char NAME[] = "RECORDS**";
enum { AT_MARK = 7, AT_LETTER = 8 };

static int sectors_on(int track)
{
    return track <= 17 ? 21 : track <= 24 ? 19 : track <= 30 ? 18 : 17;
}

static uint8_t *block_at(int track, int sector)
{
    if (track < 1 || track > TRACKS || sector >= sectors_on(track))
        refuse(image.path, 0, "its directory leads to track %d, sector %d, which no disk has",
               track, sector);
    while (--track)
        sector += sectors_on(track);
    return image.bytes + (size_t)sector * BLOCK;
}

/* A count of the track's free sectors, and a bit for each. */
static uint8_t *map_of(int track)
{
    return block_at(DIRECTORY_TRACK, 0) + (size_t)track * 4;
}

/* Points `link` at a block that was free, and returns that block, zeroed. */
static uint8_t *allocate_on(int track, uint8_t link[2])
{
    uint8_t *const map = map_of(track);

    for (int sector = 0; map[0] && sector != sectors_on(track); ++sector) {
        if (!(map[1 + sector / 8] >> sector % 8 & 1))
            continue;
        map[1 + sector / 8] ^= (uint8_t)(1 << sector % 8);
        --map[0];
        link[0] = (uint8_t)track;
        link[1] = (uint8_t)sector;
        return memset(block_at(track, sector), 0, BLOCK);
    }
    return NULL;
}

/* As near to the directory as there is one, as the drive would choose. */
static uint8_t *allocate(uint8_t link[2])
{
    uint8_t *block = NULL;

    for (int distance = 1; !block && distance != DIRECTORY_TRACK; ++distance) {
        block = allocate_on(DIRECTORY_TRACK - distance, link);
        block = block ? block : allocate_on(DIRECTORY_TRACK + distance, link);
    }
    return block;
}

static bool is_slots(const uint8_t *entry, int slot)
{
    const uint8_t *const name = entry + AT_NAME;

    return entry[AT_TYPE] && memcmp(name, NAME, AT_MARK) == 0 && name[AT_LETTER] == 'A' + slot &&
           name[AT_LETTER + 1] == PADDING;
}

/* What find() passed on its way. */
static uint8_t *free_entry, *last_block;

static uint8_t *find(int slot)
{
    uint8_t *found = NULL;

    free_entry = NULL;
    last_block = block_at(DIRECTORY_TRACK, 1);
    for (int blocks = 0; blocks != BLOCKS; ++blocks) {
        for (uint8_t *entry = last_block; entry != last_block + BLOCK; entry += ENTRY_SIZE) {
            if (is_slots(entry, slot) && (!found || !(entry[AT_TYPE] & CLOSED)))
                found = entry;
            if (!entry[AT_TYPE] && !free_entry)
                free_entry = entry;
        }
        if (!last_block[0])
            return found;
        last_block = block_at(last_block[0], last_block[1]);
    }
    refuse(image.path, 0, "its directory never ends");
}

static bool recognises(void)
{
    const size_t blocks =
        (image.size % (BLOCK + 1)) ? image.size / BLOCK : image.size / (BLOCK + 1);

    /* Some images end with an error code for each block. */
    return (blocks == BLOCKS || blocks == BLOCKS_OF_40_TRACKS) &&
           (image.size == blocks * BLOCK || image.size == blocks * (BLOCK + 1));
}

static StorageStatus read_slot(uint8_t slot)
{
    const uint8_t *const entry = find(slot);

    if (!entry)
        return STORAGE_EMPTY;
    if (!(entry[AT_TYPE] & CLOSED))
        return STORAGE_FAILED;
    if ((entry[AT_TYPE] & ~LOCKED) != (CLOSED | SEQUENTIAL))
        return STORAGE_FOREIGN;

    const uint8_t *const block = block_at(entry[AT_START], entry[AT_START + 1]);

    if (block[0] || block[1] != AT_DATA + STORAGE_SIZE - 1)
        return STORAGE_FOREIGN;
    memcpy(storage_block, block + AT_DATA, STORAGE_SIZE);
    return STORAGE_OK;
}

static uint8_t *create(int slot)
{
    if (!free_entry) {
        free_entry = allocate_on(DIRECTORY_TRACK, last_block);
        if (!free_entry)
            return NULL;
        free_entry[1] = UINT8_MAX;
    }
    memset(free_entry + AT_TYPE, 0, ENTRY_SIZE - AT_TYPE);
    free_entry[AT_TYPE] = CLOSED | SEQUENTIAL;
    memset(free_entry + AT_NAME, PADDING, NAME_SIZE);
    memcpy(free_entry + AT_NAME, NAME, AT_MARK);
    free_entry[AT_NAME + AT_MARK] = ' ';
    free_entry[AT_NAME + AT_LETTER] = (uint8_t)('A' + slot);
    free_entry[AT_BLOCKS] = 1;
    return allocate(free_entry + AT_START);
}

static StorageStatus write_slot(uint8_t slot)
{
    const uint8_t *const entry = find(slot);

    if (entry && !(entry[AT_TYPE] & CLOSED))
        refuse(image.path, 0,
               "a save was cut short: save an arena in the game, which mends the disk");

    uint8_t *const block = entry ? block_at(entry[AT_START], entry[AT_START + 1]) : create(slot);

    if (!block)
        return STORAGE_FULL;
    block[1] = AT_DATA + STORAGE_SIZE - 1;
    memcpy(block + AT_DATA, storage_block, STORAGE_SIZE);
    return STORAGE_OK;
}

const Medium COMMODORE_DISK = {recognises, read_slot, write_slot};
