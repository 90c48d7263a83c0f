/* Reading a file through the KERNAL. From opening to closing there is no frame interrupt. */
#ifndef KERNAL_H
#define KERNAL_H

#include "platform.h"

/* A sector's bytes, but for its link to the next. They last until a rider thinks. */
enum { KERNAL_SECTOR_SIZE = 254 };
extern uint8_t kernal_sector[KERNAL_SECTOR_SIZE];

/* Opens the file whose name is in kernal_sector. It must be closed, whatever this returns. */
StorageStatus kernal_open(uint8_t name_length);

/* Fills kernal_sector. Returns 0 if the file ends first. */
uint8_t kernal_read_sector(void);

void kernal_close(void);

#endif
