#include "features/front/choices.h"

#include "features/front/actions.h"
#include "features/front/seating.h"
#include "game/catalogue.h"
#include "play/seats.h"
#include "present.h"
#include "ui/controls.h"
#include "ui/text.h"

#include <stddef.h>

static const char OFF_ON[] = "OFF\nON";

/* From SETTING_MODE on, a line a value. With none, the value is a number counted from 1. */
static const char *const VALUE_NAMES[SETTINGS - SETTING_MODE] = {
    MODE_NAMES,              /* SETTING_MODE */
    NULL,                    /* SETTING_ARENA: each has its own name */
    "EACH ALONE\nTWO V TWO", /* SETTING_TEAMS */
    SPEED_NAMES,             /* SETTING_SPEED */
    NULL,                    /* SETTING_WINS */
    "STAYS\nVANISHES",       /* SETTING_VANISH */
    OFF_ON,                  /* SETTING_BLAST */
    "WIDE\nNARROW",          /* SETTING_NARROW */
    OFF_ON,                  /* SETTING_SOUND */
    OFF_ON,                  /* SETTING_MUSIC */
    LEVEL_NAMES,             /* SETTING_RIVAL */
    "ANATOMY\nLAYERS",       /* SETTING_DRAWING */
    OFF_ON,                  /* SETTING_CALL */
    "ROUNDS\nPOINTS",        /* SETTING_SCORING */
    "FIXED\nCHANGING",       /* SETTING_STARTS */
    SPEED_NAMES,             /* SETTING_DUEL_SPEED */
};

/* What this image lacks, or the chosen mode ignores. */
static uint8_t is_hidden(uint8_t what)
{
    if (what == (rules.scoring ? SETTING_WINS : SETTING_GOAL))
        return 1;
    if (what == LOBBY_LINK)
        return !has_link;
    if (what == LOBBY_EDITOR)
        return !has_editor;
    if (what == ACTION_PICKUPS)
        return !settings_apply(SETTING_PICKUP);
    return what < SETTINGS && !settings_apply(what);
}

const char *choices_text(uint8_t what)
{
    const Setting which = what;
    const char *names;

    if (is_hidden(which))
        return NULL;
    if (which >= SETTINGS)
        return "";
    if (which < SETTING_MODE)
        return seating_text(which);
    if (which == SETTING_ARENA) {
        catalogue_read_name(settings[SETTING_ARENA]);
        return catalogue_name;
    }
    names = VALUE_NAMES[(uint8_t)(which - SETTING_MODE)];
    if (names)
        return text_line(names, settings[which]);
    return text_digits(settings[which] + 1U);
}

void choices_step(Setting setting)
{
    const Setting which = setting;
    const uint8_t count = settings_count(which);
    uint8_t first = 0;
    uint8_t value = settings[which];

    if (which < SETTING_MODE && seats_needed(which)) {
        first = SEAT_EMPTY + 1;
        value = seats_level(which) + 1;
    }
    if (controls_fresh & BUTTON_LEFT) {
        if (value == first)
            value = count;
        --value;
    } else if (++value == count) {
        value = first;
    }
    settings[which] = value;
    settings_take_effect(which);
}
