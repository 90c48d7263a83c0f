#include "host.h"

#include <string.h>

/* It is read as a structure. A 6502 needs no alignment, and cc65 has no word for it. */
#ifdef __CC65__
#define _Alignas(type)
#endif
_Alignas(uint16_t) uint8_t storage_block[STORAGE_SIZE];
_Alignas(void *) uint8_t storage_shelf[STORAGE_SLOTS - STORAGE_LONG_SLOTS][STORAGE_SHORT_SIZE];

Slot host_slots[STORAGE_SLOTS];
uint16_t host_writes;
StorageStatus host_storage_fault;
uint8_t host_cut, host_cut_after;

static Slot *use_slot(uint8_t slot)
{
    host_require(slot < STORAGE_SLOTS, "there is no such slot");
    host_require(!host_engines && host_tune != TUNE_RIDE && host_tune < TUNE_CHASE,
                 "storage was used during a round");
    return &host_slots[slot];
}

StorageStatus storage_read(uint8_t slot)
{
    const Slot *const stored = use_slot(slot);

    if (host_storage_fault == STORAGE_NONE || host_storage_fault == STORAGE_ABSENT)
        return host_storage_fault;
    if (!stored->exists)
        return STORAGE_EMPTY;
    memcpy(storage_block, stored->bytes, stored->length);
    return STORAGE_OK;
}

StorageStatus storage_write(uint8_t slot)
{
    Slot *const stored = use_slot(slot);
    const uint8_t cut = host_cut;
    const uint8_t length = cut == CUT_NOTHING ? (uint8_t)STORAGE_SIZE : host_cut_after;
    uint8_t index;

    if (host_storage_fault != STORAGE_OK)
        return host_storage_fault;
    for (index = 0; index != length; ++index)
        host_note(storage_block[index]);
    memcpy(stored->bytes, storage_block, length);
    stored->length = cut == CUT_RAM ? (uint8_t)STORAGE_SIZE : length;
    stored->exists = 1;
    ++host_writes;
    host_cut = CUT_NOTHING;
    return cut == CUT_NOTHING ? STORAGE_OK : STORAGE_FAILED;
}
