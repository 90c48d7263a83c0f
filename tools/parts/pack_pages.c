/*
 * Packs a linked image's pages. Each may copy from the code that is always in memory, which makes
 * it a fifth smaller than it would be alone.
 *
 * Each line of the input is `KIND ADDRESS SIZE OFFSET FILE`: first the `resident` stretches, and
 * then each `page`, whose packed form goes to FILE.packed.
 */
#include "pack/parse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint8_t memory[MAX_INPUT];
static bool is_known[MAX_INPUT];

static _Noreturn void fail_on(const char *path)
{
    perror(path);
    exit(EXIT_FAILURE);
}

static void load(const char *path, long offset, size_t address, size_t size)
{
    FILE *const file = fopen(path, "rb");

    if (!file || address + size > MAX_INPUT || fseek(file, offset, SEEK_SET) ||
        fread(memory + address, 1, size, file) != size || fclose(file))
        fail_on(path);
    memset(is_known + address, true, size);
}

static void pack(const char *path, size_t address, size_t size)
{
    static Step steps[MAX_INPUT];
    static Packed packed;
    char name[FILENAME_MAX + sizeof ".packed"];

    encode(memory + address, steps, parse_after(memory, is_known, address, address + size, steps),
           &packed);
    (void)snprintf(name, sizeof name, "%s.packed", path);

    FILE *const file = fopen(name, "wb");

    if (!file || fwrite(packed.bytes, 1, packed.size, file) != packed.size || fclose(file))
        fail_on(name);
}

int main(void)
{
    char line[FILENAME_MAX];

    while (fgets(line, sizeof line, stdin)) {
        char *next = line + strcspn(line, " ");
        const size_t address = strtoul(next, &next, 0);
        const size_t size = strtoul(next, &next, 0);
        const long offset = strtol(next, &next, 0);

        next[strcspn(next, "\n")] = '\0';
        load(next + 1, offset, address, size);
        if (strncmp(line, "page", strlen("page")) == 0)
            pack(next + 1, address, size);
    }
    return EXIT_SUCCESS;
}
