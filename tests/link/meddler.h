/* Sits in the line, alters whole packets and seals them again, with code of its own. */
#ifndef TESTS_LINK_MEDDLER_H
#define TESTS_LINK_MEDDLER_H

#include "pair.h"

enum { PACKET_CAPACITY = 64 };

/* In a packet's first byte. */
enum { IS_GREETING = 0x80, FROM_GUEST = 0x40 };

typedef struct {
    uint8_t bytes[PACKET_CAPACITY];
    size_t length; /* without the check bytes */
} Packet;

/* From now until pair_reset(), every packet that this end sends passes through `alter`. */
void meddle(unsigned end, void (*alter)(Packet *));

/* Sends a packet as if from an end that is being meddled with. */
void inject(unsigned end, const Packet *packet);

/* The end receives nothing until this frame of its call. Nothing is lost. */
void deafen(unsigned end, uint32_t until_frame);

/* Where a packet holds the stream's byte with this number, modulo 64, or NULL if it does not. */
uint8_t *stream_byte(Packet *packet, size_t number);

/* How many packets came with check bytes that are not the documented ones. */
extern unsigned meddler_bad_checks;

#endif
