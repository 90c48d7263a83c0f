#include "host.h"

uint8_t host_rate = 50;

static uint8_t frames;

uint8_t clock_rate(void)
{
    return host_rate;
}

uint8_t clock_frames(void)
{
    return frames;
}

void clock_wait(void)
{
    ++frames;
    host_age_pads();
    host_frame();
}

uint8_t clock_wait_for(uint8_t frame)
{
    while ((uint8_t)(frames - frame) & 0x80)
        clock_wait();
    return frames;
}
