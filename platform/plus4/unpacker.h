/* The unpacker that the gates have for packed pages. */
#ifndef UNPACKER_H
#define UNPACKER_H

#include <stdint.h>

extern const uint8_t *unpacker_source;

/* Unpacks from there to an address. */
void unpacker_run(uint16_t target);

#endif
