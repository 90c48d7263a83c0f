#include "slots.h"

#include "machine.h"

#include <stdio.h>
#include <stdlib.h>

void slot_fill_with_sample(uint8_t slot)
{
    FILE *const file = fopen("tests/ui/records-1.hex", "r");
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
    assert_int_equal(sample.length, STORAGE_SIZE);
    host_slots[slot] = sample;
}

void slot_seal(uint8_t slot)
{
    uint8_t *const bytes = host_slots[slot].bytes;
    unsigned crc = 0xffff;

    for (unsigned bit = 0; bit != AT_CHECKSUM * 8; ++bit) {
        const unsigned feedback = (crc >> 15 ^ bytes[bit / 8] >> (7 - bit % 8)) & 1;

        crc = crc << 1 ^ (feedback ? 0x1021 : 0);
    }
    bytes[AT_CHECKSUM] = (uint8_t)crc;
    bytes[AT_CHECKSUM + 1] = (uint8_t)(crc >> 8);
}
