#include "meddler.h"

#include <string.h>

enum { FLAG = 0xc0, ESCAPE = 0xdb, FLIP = 0x20, CHECK_BYTES = 3 };

unsigned meddler_bad_checks;

static struct {
    void (*alter)(Packet *);
    void (*forward)(const Machine *, uint8_t);
    Packet packet;
    bool escaped;
} taps[ENDS];

static void find_check(const Packet *packet, uint8_t check[CHECK_BYTES])
{
    unsigned crc = 0xffff;
    size_t sum = packet->length;

    for (size_t at = 0; at != packet->length; ++at) {
        sum += packet->bytes[at];
        crc ^= (unsigned)packet->bytes[at] << 8;
        for (int bit = 0; bit != 8; ++bit)
            crc = crc & 0x8000 ? crc << 1 ^ 0x1021 : crc << 1;
    }
    check[0] = (uint8_t)crc;
    check[1] = (uint8_t)(crc >> 8);
    check[2] = (uint8_t)sum;
}

static void forward_escaped(const Machine *machine, const uint8_t *bytes, size_t count)
{
    for (; count; --count, ++bytes) {
        const bool special = *bytes == FLAG || *bytes == ESCAPE;

        if (special)
            taps[machine - pair].forward(machine, ESCAPE);
        taps[machine - pair].forward(machine, special ? *bytes ^ FLIP : *bytes);
    }
}

void inject(unsigned end, const Packet *packet)
{
    uint8_t check[CHECK_BYTES];

    find_check(packet, check);
    forward_escaped(&pair[end], packet->bytes, packet->length);
    forward_escaped(&pair[end], check, CHECK_BYTES);
    taps[end].forward(&pair[end], FLAG);
}

static void pass_on(const Machine *machine, Packet *packet)
{
    uint8_t check[CHECK_BYTES];

    packet->length -= CHECK_BYTES;
    find_check(packet, check);
    meddler_bad_checks += memcmp(check, packet->bytes + packet->length, CHECK_BYTES) != 0;
    taps[machine - pair].alter(packet);
    inject((unsigned)(machine - pair), packet);
}

static void intercept(const Machine *machine, uint8_t byte)
{
    const size_t end = (size_t)(machine - pair);
    Packet *packet = &taps[end].packet;

    if (byte == FLAG) {
        if (packet->length > CHECK_BYTES)
            pass_on(machine, packet);
        else
            taps[end].forward(machine, FLAG);
        packet->length = 0;
    } else if (byte != ESCAPE && packet->length != PACKET_CAPACITY) {
        packet->bytes[packet->length++] = taps[end].escaped ? byte ^ FLIP : byte;
    }
    taps[end].escaped = byte == ESCAPE;
}

void meddle(unsigned end, void (*alter)(Packet *))
{
    taps[end].alter = alter;
    taps[end].forward = pair[end].send;
    taps[end].packet.length = 0;
    pair[end].send = intercept;
}

static uint32_t deaf_until[ENDS];
static bool (*honest_receive)(const Machine *, uint8_t *);

static bool receive_late(const Machine *machine, uint8_t *byte)
{
    return machine->story.frames >= deaf_until[machine - pair] && honest_receive(machine, byte);
}

void deafen(unsigned end, uint32_t until_frame)
{
    deaf_until[end] = until_frame;
    if (pair[end].receive != receive_late)
        honest_receive = pair[end].receive;
    pair[end].receive = receive_late;
}

uint8_t *stream_byte(Packet *packet, size_t number)
{
    enum { NUMBERS = 64, HEADER_BYTES = 4 };
    const size_t at = HEADER_BYTES + (number - packet->bytes[0]) % NUMBERS;

    return packet->bytes[0] & IS_GREETING || at >= packet->length ? NULL : &packet->bytes[at];
}
