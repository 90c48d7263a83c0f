#include "records/block.h"

#include "records/block_sum.h"

#include <stddef.h>
#include <string.h>

enum { VERSION_1_SETTINGS = 16 };

uint16_t block_seal(void)
{
    block.head_checksum = block_sum(offsetof(Records, head_checksum));
    block_sum_place = offsetof(Records, setting);
    block.checksum = block_sum_on(offsetof(Records, checksum));
    return block.checksum;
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
    else if (block.checksum != checksum)
        return RECORDS_DAMAGED;
    return STORAGE_OK;
}
