#include "play/seats.h"

#include "records/settings.h"
#include "ui/text.h"

#include <string.h>

const char *const PAD_NAMES[PORT_PADS] = {PORT_PAD_NAMES};

uint8_t leading_pad;
uint8_t joined_pad[MAX_RIDERS];
uint8_t riding_pad[MAX_RIDERS];
char seats_inked_name[1 + INITIALS + 1];

static uint8_t pads_riding; /* a bit each */

static uint8_t is_chosen(uint8_t seat)
{
    const uint8_t which = seat;

    return joined_pad[which] != NO_PAD || settings[which] != SEAT_EMPTY;
}

uint8_t seats_needed(uint8_t seat)
{
    if (seat < MIN_RIDERS || settings[SETTING_TEAMS])
        return 1;
    return seat != MAX_RIDERS - 1 && is_chosen(MAX_RIDERS - 1);
}

uint8_t seats_is_filled(uint8_t seat)
{
    return is_chosen(seat) || seats_needed(seat);
}

Level seats_level(uint8_t seat)
{
    const uint8_t choice = settings[seat];

    return choice == SEAT_EMPTY ? LEVEL_HUNTER : choice - 1;
}

void seats_clear(void)
{
    memset(riding_pad, NO_PAD, sizeof riding_pad);
    rules.riders = 0;
    pads_riding = 0;
}

void seats_add_computer(Level level)
{
    const Level rider = level;

    ai_level[rules.riders] = rider;
    ++rules.riders;
}

void seats_add_person(uint8_t pad)
{
    const uint8_t number = pad;

    riding_pad[rules.riders] = number;
    pads_riding |= (uint8_t)(1 << number);
    pads_in_use(pads_riding);
    seats_add_computer(LEVEL_PERSON);
}

void seats_fill(void)
{
    uint8_t seat;

    seats_clear();
    for (seat = 0; seat != MAX_RIDERS && settings_apply(seat) && seats_is_filled(seat); ++seat) {
        if (joined_pad[seat] == NO_PAD)
            seats_add_computer(seats_level(seat));
        else
            seats_add_person(joined_pad[seat]);
    }
}

const char *seats_name(uint8_t seat)
{
    const uint8_t which = seat;

    seats_inked_name[0] = (char)(which + 'a');
    if (seats_find_initials(riding_pad[which]))
        return seats_inked_name;
    return RIDER_NAMES[which];
}

const char *seats_rider_text(uint8_t seat)
{
    const uint8_t which = seat;

    if (seats_find_initials(riding_pad[which]))
        return seats_initials;
    if (riding_pad[which] != NO_PAD)
        return PAD_NAMES[riding_pad[which]];
    if (ai_level[which] == LEVEL_PERSON)
        return "LINK";
    return text_line(LEVEL_NAMES, ai_level[which]);
}
