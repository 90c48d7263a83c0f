/* Storage slots, made from docs/records.md alone and with none of the game's code. */
#ifndef UI_TEST_SLOTS_H
#define UI_TEST_SLOTS_H

#include <stdint.h>

enum { AT_VERSION = 2, AT_SEQUENCE = 3, AT_SETTINGS = 4, AT_LAST_LEVEL = 112, AT_CHECKSUM = 158 };

/* Fills a slot from records-1.hex. */
void slot_fill_with_sample(uint8_t slot);

/* Gives a slot the checksum of its present bytes. */
void slot_seal(uint8_t slot);

#endif
