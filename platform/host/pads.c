#include "host.h"

enum { CAPACITY = 32 };

uint8_t pad_number;
Buttons pad_buttons;
uint8_t pad_is_hasty;
uint8_t host_pads_in_use;

static Buttons held[PORT_PADS];
static uint8_t queued_pad[CAPACITY];
static Buttons queued_buttons[CAPACITY];
static uint8_t queued_is_hasty[CAPACITY];
static uint8_t oldest, count;
static uint8_t hasty_frames[PORT_PADS];

/* As on the machines, a change that finds the queue full is not taken. */
void host_hold(uint8_t pad, Buttons buttons)
{
    const uint8_t newest = (uint8_t)(oldest + count) & (CAPACITY - 1);

    if (buttons == held[pad] || count == CAPACITY)
        return;
    held[pad] = buttons;
    queued_pad[newest] = pad;
    queued_buttons[newest] = buttons;
    queued_is_hasty[newest] = hasty_frames[pad] != 0;
    hasty_frames[pad] = BOUNCE_FRAMES + 1;
    ++count;
}

void host_age_pads(void)
{
    uint8_t pad;

    for (pad = 0; pad != PORT_PADS; ++pad)
        if (hasty_frames[pad])
            --hasty_frames[pad];
}

uint8_t pads_next(void)
{
    if (!count)
        return 0;
    pad_number = queued_pad[oldest];
    pad_buttons = queued_buttons[oldest];
    pad_is_hasty = queued_is_hasty[oldest];
    oldest = (oldest + 1) & (CAPACITY - 1);
    --count;
    return 1;
}

void pads_in_use(uint8_t pads)
{
    host_pads_in_use = pads;
}
