#include "host.h"

#include <stdio.h>
#include <stdlib.h>

uint16_t host_trace;

void host_note(uint8_t byte)
{
    host_trace = (uint16_t)(host_trace * 3U + byte);
}

void host_require(int kept, const char *rule)
{
    if (kept)
        return;
    (void)fprintf(stderr, "the game broke a rule of the seam: %s (the pen is at %d, %d)\n", rule,
                  pen_x, pen_y);
    exit(EXIT_FAILURE);
}
