#include "records/block.h"

#include <stddef.h>
#include <string.h>

enum { VERSION_1_SETTINGS = 16 };

static uint16_t crc;
static uint8_t place;

/* Takes CRC-16/CCITT-FALSE on from `place` to `end`. The shifts divide a whole byte by $1021. */
static void add_up_to(uint8_t end)
{
    uint8_t quotient;

    for (; place != end; ++place) {
        quotient = storage_block[place];
        quotient ^= (uint8_t)(crc >> 8);
        quotient ^= quotient >> 4;
        crc <<= 8;
        crc ^= (uint16_t)((quotient << 7 ^ quotient) << 5 ^ quotient);
    }
}

uint16_t block_seal(void)
{
    crc = 0xffff;
    place = 0;
    add_up_to(offsetof(Records, head_checksum));
    block.head_checksum = crc;
    place = offsetof(Records, setting);
    add_up_to(offsetof(Records, checksum));
    block.checksum = crc;
    return crc;
}

/* Version 1 has its settings straight after the header, and its arena as a place in its menu. */
static void upgrade(void)
{
    /* OPEN, COMB, CROSS, DIAMOND, LANES, MAZE, PILLARS, RINGS and ROOMS. */
    static const ArenaId VERSION_1_ARENAS[] = {0xaf72, 0x17a1, 0xbbea, 0x857c, 0x3ff3,
                                               0x598d, 0xa4b7, 0x3643, 0x8590};
    const uint8_t arena = storage_block[offsetof(Records, arena) + SETTING_ARENA];

    memcpy(block.setting, FIRST_SETTINGS, RECORDS_SETTINGS);
    memcpy(block.setting, &block.arena, VERSION_1_SETTINGS);
    memset(&block.arena, 0, offsetof(Records, best) - offsetof(Records, arena));
    if (arena < sizeof VERSION_1_ARENAS / sizeof(ArenaId))
        block.arena = VERSION_1_ARENAS[arena];
    block.version = RECORDS_VERSION;
    (void)block_seal();
}

RecordsStatus block_open(void)
{
    const uint16_t head_checksum = block.head_checksum;
    const uint16_t checksum = block.checksum;

    (void)block_seal();
    if (block.magic[0] != 'L' || block.magic[1] != 'W' || !block.version ||
        block.head_checksum != head_checksum)
        return RECORDS_DAMAGED;
    if (block.version > RECORDS_VERSION)
        return RECORDS_NEWER;
    if (block.version != RECORDS_VERSION)
        upgrade();
    else if (crc != checksum)
        return RECORDS_DAMAGED;
    return STORAGE_OK;
}
