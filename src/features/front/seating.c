#include "features/front/seating.h"

#include "play/seats.h"
#include "records/settings.h"
#include "ui/text.h"

#include <string.h>

uint8_t seating_asked;

static uint8_t seat_of(uint8_t pad)
{
    uint8_t seat;

    for (seat = 0; seat != MAX_RIDERS; ++seat)
        if (joined_pad[seat] == pad)
            return seat;
    return NO_SEAT;
}

void seating_open(void)
{
    memset(joined_pad, NO_PAD, sizeof joined_pad);
    leading_pad = pad_number;
    joined_pad[0] = pad_number;
}

uint8_t seating_is_stranger(void)
{
    return pad_number != leading_pad && seat_of(pad_number) == NO_SEAT;
}

uint8_t seating_join(void)
{
    const uint8_t seat = seat_of(NO_PAD);

    if (seat == NO_SEAT)
        return 0;
    joined_pad[seat] = pad_number;
    return seat;
}

void seating_leave(void)
{
    const uint8_t seat = seat_of(pad_number);

    if (seat != NO_SEAT)
        joined_pad[seat] = NO_PAD;
}

void seating_take(uint8_t seat)
{
    const uint8_t wanted = seat;

    if (joined_pad[wanted] != NO_PAD)
        return;
    seating_leave();
    joined_pad[wanted] = pad_number;
}

const char *seating_text(uint8_t seat)
{
    const uint8_t pad = joined_pad[seat];

    if (seat == seating_asked)
        return "LEAVE?";
    if (pad != NO_PAD)
        return PAD_NAMES[pad];
    if (!seats_is_filled(seat))
        return "NOBODY";
    return text_line(LEVEL_NAMES, seats_level(seat));
}
