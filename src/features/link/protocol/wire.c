/* The twin of platform/6502/wire.s. */
#include "features/link/protocol/wire.h"

#include "features/link/protocol/pipe.h"

#include <string.h>

enum { ESCAPE = 0xdb, ESCAPE_FLIP = 0x20, XON = 0x11, XOFF = 0x13, TELNET_COMMAND = 0xff };

uint8_t wire_packet[WIRE_MAX_LENGTH + WIRE_CHECK_BYTES];
uint8_t wire_length;

static uint8_t arriving[sizeof wire_packet];
static uint8_t arrived; /* one more than `arriving` holds, for a packet that is too long */
static uint8_t flip;    /* ESCAPE_FLIP after an ESCAPE, and otherwise 0 */

static uint8_t at, byte;
static uint8_t crc_low, crc_high, sum;

static void check_begin(void)
{
    crc_low = 0xff;
    crc_high = 0xff;
    sum = 0;
}

/*
 * The CCITT's CRC, a byte at a time with no table. Alone it would pass one mangled packet in
 * 65,536, which a bad line reaches in an evening, so a plain sum is sent as well.
 */
static void check_byte(void)
{
    static uint8_t mix;

    sum += byte;
    ++sum;
    mix = crc_high ^ byte;
    mix ^= (uint8_t)(mix >> 4);
    crc_high = crc_low;
    crc_high ^= (uint8_t)(mix << 4);
    crc_high ^= (uint8_t)(mix >> 3);
    crc_low = (uint8_t)(mix << 5);
    crc_low ^= mix;
}

static void check_packet(void)
{
    check_begin();
    for (at = 0; at != wire_length; ++at) {
        byte = wire_packet[at];
        check_byte();
    }
}

uint16_t wire_crc(const uint8_t *bytes, uint8_t count)
{
    check_begin();
    for (at = 0; at != count; ++at) {
        byte = bytes[at];
        check_byte();
    }
    return (uint16_t)((uint16_t)crc_high << 8 | crc_low);
}

void wire_send(void)
{
    check_packet();
    wire_packet[at] = crc_low;
    (wire_packet + 1)[at] = crc_high;
    (wire_packet + 2)[at] = sum;
    wire_length += WIRE_CHECK_BYTES;
    for (at = 0; at != wire_length; ++at) {
        byte = wire_packet[at];
        switch (byte) {
        case '\n':
        case '\r':
        case XON:
        case XOFF:
        case '+':
        case WIRE_FLAG:
        case ESCAPE:
        case TELNET_COMMAND:
            pipe_send(ESCAPE);
            byte ^= ESCAPE_FLIP;
            break;
        default:
            break;
        }
        pipe_send(byte);
    }
    pipe_send(WIRE_FLAG);
}

static uint8_t packet_is_intact(void)
{
    if (arrived <= WIRE_CHECK_BYTES || arrived > sizeof arriving)
        return 0;
    memcpy(wire_packet, arriving, arrived);
    wire_length = arrived - WIRE_CHECK_BYTES;
    check_packet();
    return wire_packet[at] == crc_low && (wire_packet + 1)[at] == crc_high &&
           (wire_packet + 2)[at] == sum;
}

uint8_t wire_receive(void)
{
    static uint8_t is_intact;

    if (pipe_byte == WIRE_FLAG) {
        is_intact = packet_is_intact();
        arrived = 0;
        flip = 0;
        return is_intact;
    }
    if (pipe_byte == ESCAPE) {
        flip = ESCAPE_FLIP;
        return 0;
    }
    if (arrived < sizeof arriving) {
        arriving[arrived] = pipe_byte ^ flip;
        ++arrived;
    } else {
        arrived = sizeof arriving + 1;
    }
    flip = 0;
    return 0;
}
