/* Sits in the line, alters whole packets and seals them again, with code of its own. */
#ifndef TESTS_LINK_MEDDLER_H
#define TESTS_LINK_MEDDLER_H

#include "pair.h"

enum { PACKET_CAPACITY = 64 };

typedef struct {
    uint8_t bytes[PACKET_CAPACITY];
    size_t length; /* without the check bytes */
} Packet;

/* From now until pair_reset(), every packet that this end sends passes through `alter`. */
void meddle(unsigned end, void (*alter)(Packet *));

/* How many packets came with check bytes that are not the documented ones. */
extern unsigned meddler_bad_checks;

#endif
