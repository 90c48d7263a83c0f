/* A stand-in for people: a reckless rider that tries reversals and powers at random. */
#ifndef SIM_PERSON_H
#define SIM_PERSON_H

#include <stdint.h>

/* It has dice of its own, so that it does not disturb the computer riders'. */
void person_seed(uint16_t seed);

/* Sets the intent of every living rider whose level is LEVEL_PERSON. */
void person_steer(void);

#endif
