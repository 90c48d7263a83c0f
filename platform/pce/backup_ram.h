/* The backup RAM of a CD unit or a Tennokoe, a byte at a time. Offsets are below 8,192. */
#ifndef BACKUP_RAM_H
#define BACKUP_RAM_H

#include <stdint.h>

uint8_t backup_get(uint16_t offset);

/* Does nothing on a console that has none. */
void backup_put(uint16_t offset, uint8_t byte);

#endif
