#include "slots.h"

#include "machine.h"

#include <stdio.h>
#include <stdlib.h>

static void fill(uint8_t slot, const char *path, uint8_t length)
{
    FILE *const file = fopen(path, "r");
    Slot sample = {.exists = 1};
    char line[200];

    assert_non_null(file);
    while (fgets(line, sizeof line, file)) {
        char *end;

        for (const char *next = line;; next = end) {
            const unsigned long byte = strtoul(next, &end, 16);

            if (end == next)
                break;
            assert_in_range(sample.length, 0, STORAGE_SIZE - 1);
            sample.bytes[sample.length++] = (uint8_t)byte;
        }
    }
    (void)fclose(file);
    assert_int_equal(sample.length, length);
    host_slots[slot] = sample;
}

void slot_fill_with_version_1(uint8_t slot)
{
    fill(slot, "tests/ui/records-1.hex", AT_SETTINGS);
}

void slot_fill_with_sample(uint8_t slot)
{
    fill(slot, "tests/ui/records-2.hex", STORAGE_SIZE);
}

void slot_fill_with_arena(uint8_t slot)
{
    fill(slot, "tests/ui/arena-1.hex", STORAGE_SHORT_SIZE);
}

static unsigned seal(uint8_t *bytes, unsigned count, unsigned crc)
{
    for (unsigned bit = 0; bit != count * 8; ++bit) {
        const unsigned feedback = (crc >> 15 ^ bytes[bit / 8] >> (7 - bit % 8)) & 1;

        crc = crc << 1 ^ (feedback ? 0x1021 : 0);
    }
    bytes[count] = (uint8_t)crc;
    bytes[count + 1] = (uint8_t)(crc >> 8);
    return crc;
}

void slot_seal(uint8_t slot)
{
    uint8_t *const bytes = host_slots[slot].bytes;

    (void)seal(bytes + AT_SETTINGS, AT_CHECKSUM - AT_SETTINGS,
               seal(bytes, AT_HEAD_CHECKSUM, 0xffff));
}
