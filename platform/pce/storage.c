/*
 * Each slot is an entry of the backup RAM, which all games share. docs/pce.md has the format.
 *
 * No entry is ever moved, and the writes come in an order that leaves the chain of entries whole
 * wherever the power fails.
 */
#include "backup_ram.h"
#include "platform.h"

/* The RAM's header. Its two addresses are as the system card sees the RAM, from BASE. */
enum { AT_LIMIT = 4, AT_FREE = 6, AT_RESERVED = 8, FIRST_ENTRY = 16 };
enum { MAGIC_SIZE = 4, RAM_SIZE = 0x800, BANK_SIZE = 0x2000 };
#define BASE 0x8000U

/* An entry starts with its whole size. A size of 0 ends the chain. */
enum { AT_CHECKSUM = 2, AT_NAME = 4, AT_LETTER = 15, AT_DATA = 16, END_MARK_SIZE = 2 };

/* The name ends in a slot's letter, or in this once the entry has been outgrown. */
enum { FIRST_LETTER = 'A', OUTGROWN = '-' };

static const uint8_t HEADER[AT_RESERVED] = {'H', 'U', 'B', 'M', 0x00, 0x88, 0x10, 0x80};
static const uint8_t NAME[AT_LETTER - AT_NAME] = {0,   0,   'L', 'I', 'G', 'H',
                                                  'T', 'W', 'A', 'L', 'L'};

/* What find_entry() found. */
static uint16_t entry, entry_size; /* the slot's; `entry` is 0 if there is none */
static uint16_t chain_end;         /* 0 if the chain is broken */
static uint16_t limit;
static uint8_t data_size; /* that the slot needs */

static uint16_t get_word(uint16_t at)
{
    const uint8_t high = backup_get(at + 1);

    return (uint16_t)((uint16_t)high << 8 | backup_get(at));
}

/* The high byte goes first: half of a new entry's size is then 0, or more than its header. */
static void put_word(uint16_t at, uint16_t word)
{
    backup_put(at + 1, (uint8_t)(word >> 8));
    backup_put(at, (uint8_t)word);
}

static void put_zeros(uint16_t at, uint16_t count)
{
    for (; count; --count, ++at)
        backup_put(at, 0);
}

static void put_bytes(uint16_t at, const uint8_t *bytes, uint16_t count)
{
    for (; count; --count, ++at, ++bytes)
        backup_put(at, *bytes);
}

static uint8_t holds(uint16_t at, const uint8_t *bytes, uint16_t count)
{
    for (; count; --count, ++at, ++bytes)
        if (backup_get(at) != *bytes)
            return 0;
    return 1;
}

/* The word that brings the sum of the entry's name and data to 0. */
static uint16_t entry_checksum(void)
{
    uint16_t checksum = 0;
    uint16_t at;

    for (at = AT_NAME; at != entry_size; ++at)
        checksum -= backup_get(entry + at);
    return checksum;
}

static uint8_t entry_is_whole(void)
{
    return get_word(entry + AT_CHECKSUM) == entry_checksum();
}

static void seal_entry(void)
{
    put_word(entry + AT_CHECKSUM, entry_checksum());
}

static uint8_t is_formatted(void)
{
    return holds(0, HEADER, MAGIC_SIZE);
}

static uint8_t is_fitted(void)
{
    const uint8_t byte = backup_get(AT_RESERVED);
    const uint8_t opposite = byte ^ 0xff;
    uint8_t found;

    backup_put(AT_RESERVED, opposite);
    found = backup_get(AT_RESERVED);
    backup_put(AT_RESERVED, byte);
    return found == opposite;
}

/* Refuses if a whole entry follows the header: that is a damaged header, and not a new battery. */
static uint8_t format(void)
{
    entry = FIRST_ENTRY;
    entry_size = get_word(FIRST_ENTRY);
    if (entry_size >= AT_DATA && entry_size < RAM_SIZE && entry_is_whole())
        return 0;
    put_zeros(0, FIRST_ENTRY + END_MARK_SIZE);
    put_bytes(AT_LIMIT, HEADER + AT_LIMIT, AT_RESERVED - AT_LIMIT);
    put_bytes(0, HEADER, MAGIC_SIZE);
    return 1;
}

static void find_entry(uint8_t slot)
{
    uint16_t at;
    uint16_t size;

    data_size = slot < STORAGE_LONG_SLOTS ? STORAGE_SIZE : STORAGE_SHORT_SIZE;
    entry = 0;
    chain_end = 0;
    limit = (uint16_t)(get_word(AT_LIMIT) - BASE);
    if (limit < FIRST_ENTRY + END_MARK_SIZE || limit > BANK_SIZE)
        return;
    for (at = FIRST_ENTRY; at + END_MARK_SIZE <= limit; at += size) {
        size = get_word(at);
        if (!size)
            break;
        if (size < AT_DATA || size > limit - at)
            return;
        if (backup_get(at + AT_LETTER) == FIRST_LETTER + slot &&
            holds(at + AT_NAME, NAME, sizeof NAME)) {
            entry = at;
            entry_size = size;
        }
    }
    chain_end = at;
}

/* Adds an entry for the slot at the end of the chain, in place of any that is too small. */
static StorageStatus add_entry(uint8_t slot)
{
    const uint8_t size = data_size + AT_DATA;

    if (!chain_end)
        return STORAGE_FAILED;
    /* Some emulators' headers claim a whole bank, in which the 2 KB merely repeat. */
    if (limit > RAM_SIZE)
        limit = RAM_SIZE;
    if (chain_end + size + END_MARK_SIZE > limit)
        return STORAGE_FULL;
    if (entry) {
        backup_put(entry + AT_LETTER, OUTGROWN);
        seal_entry();
    }
    entry = chain_end;
    entry_size = size;
    chain_end += size;
    /* With zeros all through, half of the size leads to an end mark too. */
    put_zeros(entry, size + END_MARK_SIZE);
    put_bytes(entry + AT_NAME, NAME, sizeof NAME);
    backup_put(entry + AT_LETTER, FIRST_LETTER + slot);
    put_word(entry, size);
    return STORAGE_OK;
}

/* An entry that is shorter than the block is read as if zeros followed it. */
StorageStatus storage_read(uint8_t slot)
{
    uint16_t at;

    if (!is_formatted())
        return is_fitted() ? STORAGE_EMPTY : STORAGE_NONE;
    find_entry(slot);
    if (!entry)
        return STORAGE_EMPTY;
    for (at = 0; at != STORAGE_SIZE; ++at)
        storage_block[at] =
            at < entry_size - AT_DATA ? backup_get((uint16_t)(entry + AT_DATA + at)) : 0;
    return entry_is_whole() ? STORAGE_OK : STORAGE_FAILED;
}

StorageStatus storage_write(uint8_t slot)
{
    if (!is_formatted()) {
        if (!is_fitted())
            return STORAGE_NONE;
        if (!format())
            return STORAGE_FAILED;
    }
    find_entry(slot);
    if (!entry || entry_size < (uint16_t)(data_size + AT_DATA)) {
        const StorageStatus status = add_entry(slot);

        if (status != STORAGE_OK)
            return status;
    }
    /* Other games add their entries where this points. It is also wrong after a cut save. */
    if (chain_end && get_word(AT_FREE) != BASE + chain_end)
        put_word(AT_FREE, (uint16_t)(BASE + chain_end));
    put_bytes(entry + AT_DATA, storage_block, data_size);
    seal_entry();
    return holds(entry + AT_DATA, storage_block, data_size) ? STORAGE_OK : STORAGE_FAILED;
}
