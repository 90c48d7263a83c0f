/* Either of the game's own disks, as platform/atari/disk.inc lays them out. */
#include "image.h"

#include <string.h>

enum { HEADER = 16, SECTOR = 128, SECTORS = 720, SIGNATURE_AT = 9 };

static const char SIGNATURE[] = "LIGHTWALL DISK 1";

/* The short slots end the disk. */
static uint8_t *sector_of(uint8_t slot)
{
    return image.bytes + image.size - (size_t)(STORAGE_SLOTS - slot) * SECTOR;
}

static bool recognises(void)
{
    return image.size == HEADER + SECTORS * SECTOR &&
           memcmp(image.bytes + HEADER + SIGNATURE_AT, SIGNATURE, strlen(SIGNATURE)) == 0;
}

static StorageStatus read_slot(uint8_t slot)
{
    memcpy(storage_block, sector_of(slot), SECTOR);
    return STORAGE_OK;
}

static StorageStatus write_slot(uint8_t slot)
{
    memcpy(sector_of(slot), storage_block, SECTOR);
    return STORAGE_OK;
}

const Medium ATARI_DISK = {recognises, read_slot, write_slot};
