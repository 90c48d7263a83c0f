/*
 * Levels are in order of strength, but the records number them in the order that they were added
 * to the game, so that a saved number never changes its meaning.
 */
#ifndef RECORDS_LEVEL_NUMBERS_H
#define RECORDS_LEVEL_NUMBERS_H

#include "records/format.h"

enum { TO_STORED = 0, FROM_STORED = RIVALS };

/* From TO_STORED, each level's number; from FROM_STORED, each number's level. */
extern const uint8_t LEVEL_NUMBERS[2 * RIVALS];

/* Converts each setting in storage_block that holds a level. One out of range is left as it is. */
void level_numbers_convert(uint8_t direction);

/* The rounds won, lost and drawn against a level or a brain. */
uint16_t *level_rounds(Level level);

#endif
