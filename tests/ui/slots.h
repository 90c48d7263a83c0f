/* Storage slots, made from docs/records.md alone and with none of the game's code. */
#ifndef UI_TEST_SLOTS_H
#define UI_TEST_SLOTS_H

#include <stdint.h>

enum {
    AT_VERSION = 2,
    AT_SEQUENCE = 3,
    AT_OLD_SETTINGS = 4, /* in version 1 */
    AT_LAST_LEVEL = 112,
    AT_HEAD_CHECKSUM = 158,
    AT_SETTINGS = 160,
    AT_CHECKSUM = 190
};

/* Fill a slot from records-1.hex, or from the present version's sample. */
void slot_fill_with_version_1(uint8_t slot);
void slot_fill_with_sample(uint8_t slot);

/* Fills one from arena-1.hex: YARD, which is 14 by 6. */
void slot_fill_with_arena(uint8_t slot);

/* Gives a slot the checksums of its present bytes. */
void slot_seal(uint8_t slot);

#endif
