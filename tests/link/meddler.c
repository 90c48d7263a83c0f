#include "meddler.h"

#include <string.h>

enum { FLAG = 0xc0, ESCAPE = 0xdb, FLIP = 0x20, CHECK_BYTES = 3 };

unsigned meddler_bad_checks;

static struct {
    void (*alter)(Frame *);
    void (*forward)(const Machine *, uint8_t);
    Frame frame;
    bool escaped;
} taps[ENDS];

static void find_check(const Frame *frame, uint8_t check[CHECK_BYTES])
{
    unsigned crc = 0xffff;
    size_t sum = frame->length;

    for (size_t at = 0; at != frame->length; ++at) {
        sum += frame->bytes[at];
        crc ^= (unsigned)frame->bytes[at] << 8;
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

static void pass_on(const Machine *machine, Frame *frame)
{
    uint8_t check[CHECK_BYTES];

    frame->length -= CHECK_BYTES;
    find_check(frame, check);
    meddler_bad_checks += memcmp(check, frame->bytes + frame->length, CHECK_BYTES) != 0;
    taps[machine - pair].alter(frame);
    find_check(frame, check);
    forward_escaped(machine, frame->bytes, frame->length);
    forward_escaped(machine, check, CHECK_BYTES);
}

static void intercept(const Machine *machine, uint8_t byte)
{
    const size_t end = (size_t)(machine - pair);
    Frame *frame = &taps[end].frame;

    if (byte == FLAG) {
        if (frame->length > CHECK_BYTES)
            pass_on(machine, frame);
        frame->length = 0;
        taps[end].forward(machine, FLAG);
    } else if (byte != ESCAPE && frame->length != FRAME_CAPACITY) {
        frame->bytes[frame->length++] = taps[end].escaped ? byte ^ FLIP : byte;
    }
    taps[end].escaped = byte == ESCAPE;
}

void meddle(unsigned end, void (*alter)(Frame *))
{
    taps[end].alter = alter;
    taps[end].forward = pair[end].send;
    taps[end].frame.length = 0;
    pair[end].send = intercept;
}
