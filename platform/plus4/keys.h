/* The TED's eight inputs, which the keys and the sticks take turns on. */
#ifndef KEYS_H
#define KEYS_H

#include <stdint.h>

/* The keys that are down in a row, a bit a column. `row` has only that row's bit set. */
uint8_t keys_of_row(uint8_t row);

/* A stick's directions, as Buttons, and its fire in KEYS_FIRE. */
enum { KEYS_JOY_1 = 0xfb, KEYS_JOY_2 = 0xfd, KEYS_FIRE = 0xc0 };
uint8_t keys_of_stick(uint8_t joy);

#endif
