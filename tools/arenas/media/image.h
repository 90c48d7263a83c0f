/*
 * A file in which some machine keeps the game's storage. It stands behind storage_read() and
 * _write().
 */
#ifndef ARENAS_MEDIA_IMAGE_H
#define ARENAS_MEDIA_IMAGE_H

#include "platform.h"

#include <stdbool.h>
#include <stddef.h>

enum { IMAGE_MOST_BYTES = 200000 };

typedef struct {
    const char *path;
    size_t size;
    uint8_t bytes[IMAGE_MOST_BYTES];
} Image;

extern Image image;

/* One machine's way with the short slots. */
typedef struct {
    bool (*recognises)(void);
    StorageStatus (*read)(uint8_t slot);
    StorageStatus (*write)(uint8_t slot);
} Medium;

extern const Medium COMMODORE_DISK, ATARI_DISK, PCE_BACKUP_RAM, NES_BATTERY;

/* Reads the file, or refuses it. */
void image_open(const char *path);

/* Replaces the file in one step, if a slot has been written. */
void image_close(void);

#endif
