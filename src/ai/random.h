/* The computer riders' random numbers: the same sequence on every machine. */
#ifndef AI_RANDOM_H
#define AI_RANDOM_H

#include <stdint.h>

void random_seed(uint16_t seed);
uint8_t random_byte(void);

#endif
