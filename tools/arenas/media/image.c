#define _XOPEN_SOURCE 700

#include "image.h"

#include "../../text/text.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Image image;
_Alignas(uint16_t) uint8_t storage_block[STORAGE_SIZE];
_Alignas(uint16_t) uint8_t storage_shelf[STORAGE_SLOTS - STORAGE_LONG_SLOTS][STORAGE_SHORT_SIZE];

static const Medium *medium;
static bool is_changed;

StorageStatus storage_read(uint8_t slot)
{
    return medium->read(slot);
}

StorageStatus storage_write(uint8_t slot)
{
    is_changed = true;
    return medium->write(slot);
}

void image_open(const char *path)
{
    static const Medium *const MEDIA[] = {&COMMODORE_DISK, &ATARI_DISK, &PCE_BACKUP_RAM,
                                          &NES_BATTERY};
    FILE *const file = fopen(path, "rb");

    if (!file)
        refuse(path, 0, "%s", strerror(errno));
    image.path = path;
    image.size = fread(image.bytes, 1, sizeof image.bytes, file);
    if (ferror(file) || fclose(file) != 0)
        refuse(path, 0, "%s", strerror(errno));
    for (size_t at = 0; at != sizeof MEDIA / sizeof(const Medium *); ++at) {
        medium = MEDIA[at];
        if (medium->recognises())
            return;
    }
    refuse(path, 0, "it is not a .d64, nor an .atr or a battery file that this game saves to");
}

void image_close(void)
{
    char path[PATH_MAX];
    char new_path[PATH_MAX + sizeof ".XXXXXX"];
    struct stat old;

    if (!is_changed)
        return;
    if (!realpath(image.path, path) || stat(path, &old) != 0 || access(path, W_OK) != 0)
        refuse(image.path, 0, "%s", strerror(errno));
    (void)snprintf(new_path, sizeof new_path, "%s.XXXXXX", path);

    const int file = mkstemp(new_path);

    errno = file < 0 ? errno : ENOSPC; /* a short write sets none */
    if (file < 0 || write(file, image.bytes, image.size) != (ssize_t)image.size ||
        fchmod(file, old.st_mode) != 0 || fsync(file) != 0 || close(file) != 0 ||
        rename(new_path, path) != 0) {
        const int cause = errno;

        (void)unlink(new_path);
        refuse(image.path, 0, "%s", strerror(cause));
    }
}
