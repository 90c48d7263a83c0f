/* Prints the link's packets, and what is heard of them when some of their bytes are spoilt. */
#include "ai/random.h"
#include "features/link/protocol/pipe.h"
#include "features/link/protocol/wire.h"

#include <stdio.h>

enum { FRAMES = 400 };
enum { CORRUPTED, DROPPED, DOUBLED }; /* the unlucky throws of 256 */

uint8_t pipe_byte;

static uint8_t line[2 * sizeof wire_packet + 1];
static uint8_t line_length;

void pipe_send(uint8_t byte)
{
    line[line_length] = byte;
    ++line_length;
    printf("%02x", byte);
}

static void hear(uint8_t byte)
{
    pipe_byte = byte;
    if (wire_receive())
        printf(" heard %u %04x", wire_length, wire_crc(wire_packet, wire_length));
}

int main(void)
{
    uint16_t frame;
    uint8_t at;
    uint8_t luck;

    random_seed(1);
    for (frame = 0; frame != FRAMES; ++frame) {
        wire_length = (uint8_t)(frame % (WIRE_MAX_LENGTH + 1U));
        for (at = 0; at != wire_length; ++at)
            wire_packet[at] = random_byte();
        line_length = 0;
        wire_send();
        for (at = 0; at != line_length; ++at) {
            luck = random_byte();
            if (luck == CORRUPTED)
                hear(random_byte());
            else if (luck != DROPPED)
                hear(line[at]);
            if (luck == DOUBLED)
                hear(line[at]);
        }
        putchar('\n');
    }
    return 0;
}
