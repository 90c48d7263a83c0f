#include "records/shelf/shelf.h"

#include "records/block_sum.h"

#include <string.h>

uint8_t shelf_slot_of[OWN_ARENAS];
uint8_t shelf_spare;
uint8_t shelf_is_unsaved[OWN_ARENAS];
uint16_t shelf_seen[STORAGE_SLOTS], shelf_tried;
RecordsStatus shelf_status;
StoredArena *shelf_copy;

static uint8_t number;

void ENTRY(shelf_point_at)(uint8_t slot)
{
    shelf_copy = (StoredArena *)storage_shelf[(uint8_t)(slot - STORAGE_LONG_SLOTS)];
}

void ENTRY(shelf_seal)(void)
{
    shelf_block.checksum = 0;
    shelf_block.checksum = block_sum(STORAGE_SHORT_SIZE);
}

RecordsStatus ENTRY(shelf_read)(uint8_t slot)
{
    RecordsStatus status;
    uint16_t checksum;

    /* A file that was cut short must not be made whole by what the block held before. */
    shelf_block.magic[0] = 0;
    shelf_block_version = 0;
    status = storage_read(slot);
    if (status == STORAGE_FAILED)
        return RECORDS_DAMAGED;
    if (status != STORAGE_OK)
        return status;
    if (shelf_block.magic[0] != 'L' || shelf_block.magic[1] != 'W')
        return SHELF_UNUSED;
    checksum = shelf_block.checksum;
    shelf_seal();
    if (shelf_block.checksum != checksum)
        return RECORDS_DAMAGED;
    return shelf_block_version == SHELF_VERSION ? STORAGE_OK : RECORDS_NEWER;
}

void ENTRY(shelf_list)(void)
{
    own_count = 0;
    for (number = 0; number != OWN_ARENAS; ++number) {
        if (!shelf_slot_of[number])
            continue;
        shelf_point_at(shelf_slot_of[number]);
        if (shelf_copy->layout.width) {
            own_layouts[own_count] = &shelf_copy->layout;
            ++own_count;
        }
    }
    shelf_spare = STORAGE_LONG_SLOTS;
    while (memchr(shelf_slot_of, shelf_spare, OWN_ARENAS))
        ++shelf_spare;
    shelf_point_at(shelf_spare);
    own_draft = &shelf_copy->layout;
}

static uint8_t slot;

static void take_block(void)
{
    shelf_seen[slot] = shelf_block.checksum;
    number = SHELF_NUMBER_OF(shelf_block.layout.id);
    if (shelf_slot_of[number]) {
        shelf_point_at(shelf_slot_of[number]);
        if (shelf_block.sequence < shelf_copy->sequence)
            return;
    }
    shelf_slot_of[number] = slot;
    shelf_point_at(slot);
    memcpy(shelf_copy, storage_block, STORAGE_SHORT_SIZE);
}

void ENTRY(shelf_load)(RecordsStatus known)
{
    const uint8_t is_thorough = known == SHELF_THOROUGHLY;
    RecordsStatus status = known;

    shelf_status = STORAGE_OK;
    for (slot = STORAGE_LONG_SLOTS; slot != STORAGE_SLOTS; ++slot) {
        if (status != STORAGE_NONE && status != STORAGE_ABSENT)
            status = shelf_read(slot);
        if (slot == STORAGE_LONG_SLOTS && status != STORAGE_ABSENT)
            memset(shelf_slot_of, 0, sizeof shelf_slot_of);
        if (status == STORAGE_OK)
            take_block();
        else if (status == STORAGE_EMPTY && !is_thorough)
            break;
        else if (status != STORAGE_EMPTY && status != SHELF_UNUSED)
            shelf_status = status;
    }
    shelf_list();
}
