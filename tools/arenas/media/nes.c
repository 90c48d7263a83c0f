/* The battery RAM, as platform/nes/storage.s lays it out. The launcher's file has only its end. */
#include "image.h"

#include <string.h>

enum { RAM = 8192, SIGNED_SLOT = 168, HEADS = 2 * SIGNED_SLOT, LONG_SLOTS = 400 };
enum { ALL_SLOTS = LONG_SLOTS + (STORAGE_SLOTS - STORAGE_LONG_SLOTS) * STORAGE_SHORT_SIZE };

static const char SIGNATURE[] = "LIGHTWAL";

static uint8_t *place_of(int slot)
{
    return image.bytes + image.size - LONG_SLOTS -
           (size_t)(STORAGE_SLOTS - slot) * STORAGE_SHORT_SIZE;
}

static bool is_signed(size_t from_end)
{
    const size_t length = strlen(SIGNATURE);

    return memcmp(image.bytes + image.size - from_end - length, SIGNATURE, length) == 0;
}

/* A whole RAM might be any game's, so this game must have saved something in it. */
static bool recognises(void)
{
    if (image.size == HEADS || image.size == LONG_SLOTS) {
        memmove(image.bytes + ALL_SLOTS - image.size, image.bytes, image.size);
        memset(image.bytes, 0, ALL_SLOTS - image.size);
        image.size = ALL_SLOTS;
    }
    if (image.size != RAM)
        return image.size == ALL_SLOTS;
    for (int slot = STORAGE_LONG_SLOTS; slot != STORAGE_SLOTS; ++slot)
        if (memcmp(place_of(slot), "LW", 2) == 0 && place_of(slot)[STORAGE_SHORT_SIZE - 1] == 1)
            return true;
    return is_signed(0) || is_signed(SIGNED_SLOT);
}

static StorageStatus read_slot(uint8_t slot)
{
    memcpy(storage_block, place_of(slot), STORAGE_SHORT_SIZE);
    return STORAGE_OK;
}

static StorageStatus write_slot(uint8_t slot)
{
    memcpy(place_of(slot), storage_block, STORAGE_SHORT_SIZE);
    return STORAGE_OK;
}

const Medium NES_BATTERY = {recognises, read_slot, write_slot};
