/*
 * Packets on the byte pipe. A packet's bytes are followed by three check bytes and a flag. Bytes
 * that a modem might act on are escaped, so no packet can end a command or stop the flow.
 */
#ifndef LINK_PROTOCOL_WIRE_H
#define LINK_PROTOCOL_WIRE_H

#include <stdint.h>

enum {
    WIRE_FLAG = 0xc0, /* not ASCII, so a modem's own words never hold it */
    WIRE_MAX_LENGTH = 28,
    WIRE_CHECK_BYTES = 3
};

/* The packet to send, or the last one received. */
extern uint8_t wire_packet[WIRE_MAX_LENGTH + WIRE_CHECK_BYTES];
extern uint8_t wire_length;

/* Sends the packet with its check bytes, which it adds to wire_packet and wire_length. */
void wire_send(void);

/* Takes in pipe_byte. Returns whether it completed an intact packet, of one byte or more. */
uint8_t wire_receive(void);

/* The CRC-16 of some bytes. */
uint16_t wire_crc(const uint8_t *bytes, uint8_t count);

#endif
