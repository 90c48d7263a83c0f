/* The backup RAM, through the port's own code. */
#include "image.h"

#include <string.h>

#define storage_read read_slot
#define storage_write write_slot
static StorageStatus read_slot(uint8_t slot);
static StorageStatus write_slot(uint8_t slot);
/* NOLINTNEXTLINE(bugprone-suspicious-include): its two functions need other names here */
#include "../../../platform/pce/storage.c"

uint8_t backup_get(uint16_t offset)
{
    return image.bytes[offset % image.size];
}

void backup_put(uint16_t offset, uint8_t byte)
{
    image.bytes[offset % image.size] = byte;
}

static bool recognises(void)
{
    return (image.size == RAM_SIZE || image.size == BANK_SIZE) && is_formatted();
}

const Medium PCE_BACKUP_RAM = {recognises, read_slot, write_slot};
