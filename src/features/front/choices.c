#include "features/front/choices.h"

#include "features/front/seating.h"
#include "game/catalogue.h"
#include "play/seats.h"
#include "ui/controls.h"
#include "ui/text.h"

#include <stddef.h>

static const char OFF_ON[] = "OFF\nON";

/* From SETTING_MODE on, a line a value. The arenas have their own names. */
static const char *const VALUE_NAMES[SETTINGS - SETTING_MODE] = {
    "CLASSIC\nTURBO\nCHIP\nGAUNTLET\nDUEL",
    "",
    "EACH ALONE\nTWO V TWO",
    SPEED_NAMES,
    "1\n2\n3\n4\n5\n6\n7\n8\n9",
    "STAYS\nVANISHES",
    OFF_ON,
    "WIDE\nNARROW",
    OFF_ON,
    OFF_ON,
    LEVEL_NAMES,
    "ANATOMY\nLAYERS"};

const char *choices_text(Setting setting)
{
    const Setting which = setting;

    if (!settings_apply(which))
        return NULL;
    if (which < SETTING_MODE)
        return seating_text(which);
    if (which != SETTING_ARENA)
        return text_line(VALUE_NAMES[(uint8_t)(which - SETTING_MODE)], settings[which]);
    catalogue_read_name(settings[SETTING_ARENA]);
    return catalogue_name;
}

void choices_step(Setting setting)
{
    const Setting which = setting;
    const uint8_t last = settings_count(which) - 1;
    uint8_t first = 0;
    uint8_t value = settings[which];

    if (which < SETTING_MODE) {
        if (joined_pad[which] != NO_PAD) {
            joined_pad[which] = NO_PAD;
            return;
        }
        if (seats_needed(which)) {
            first = SEAT_EMPTY + 1;
            value = seats_level(which) + 1;
        }
    }
    if (controls_fresh & BUTTON_LEFT)
        value = value == first ? last : value - 1;
    else
        value = value == last ? first : value + 1;
    settings[which] = value;
    settings_take_effect(which);
}
