#include "features/arcade/border_stick.h"

#include "features/arcade/rules/border.h"
#include "game/round.h"
#include "play/seats.h"
#include "ui/controls.h"

/* A diagonal's two directions take turns, so one that is held leads round a corner. */
static void steer_on_border(void)
{
    static const Buttons BUTTON_OF[HEADINGS] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};
    const uint8_t pad = riding_pad[arcade_seat];
    const Buttons held = controls_held[pad];
    Intent intent = rider_intent[arcade_seat] & INTENT_FIRE;
    Heading heading;

    for (heading = 0; heading != HEADINGS; ++heading) {
        if (!(BUTTON_OF[heading] & held) || ((intent & INTENT_RIDE) && ((uint8_t)round_ticks & 1)))
            continue;
        intent &= INTENT_FIRE;
        intent += heading;
        intent += INTENT_RIDE;
    }
    rider_intent[arcade_seat] = intent;
}

void ENTRY(arcade_steer)(void)
{
    for (arcade_seat = 0; arcade_seat != MAX_RIDERS; ++arcade_seat)
        if (!rider_alive[arcade_seat] && riding_pad[arcade_seat] != NO_PAD)
            steer_on_border();
}
