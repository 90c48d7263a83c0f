/* The twin of platform/6502/random.s. */
#include "ai/random.h"

static uint16_t state;

void random_seed(uint16_t seed)
{
    state = seed ? seed : 1;
    (void)random_byte();
    (void)random_byte();
}

/* A 16-bit xorshift, whose period is 65,535. */
uint8_t random_byte(void)
{
    state ^= (uint16_t)(state << 7);
    state ^= (uint16_t)(state >> 9);
    state ^= (uint16_t)(state << 8);
    return (uint8_t)(state >> 8);
}
