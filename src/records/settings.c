#include "records/settings.h"

#include "game/layout.h"
#include "play/seats.h"
#include "ui/text.h"

#include <string.h>

enum { FIRST_WINS = 5 };

/* The modes that heed each setting, a bit a mode. */
enum {
    OWN_RULES = 1 << MODE_CLASSIC | 1 << MODE_TURBO,
    MATCHES = OWN_RULES | 1 << MODE_CHIP,
    DUELS = 1 << MODE_DUEL,
    SCORED = MATCHES | DUELS,
    ALWAYS = SCORED | 1 << MODE_GAUNTLET,
    WIDENED = (OWN_RULES | 1 << MODE_GAUNTLET) * FITS_WIDE
};

const char LEVEL_NAMES[] = "ROOKIE\nHUNTER\nACE\nCHAMPION\nFLAT\nDEEP\nFLAT+SEARCH\nDEEP+SEARCH";
const char SPEED_NAMES[] = "SLOW\nEASY\nNORMAL\nFAST";

static const char OFF_ON[] = "OFF\nON";

static const uint8_t HEEDED_IN[SETTINGS] = {
    MATCHES, MATCHES,   OWN_RULES, OWN_RULES, ALWAYS, OWN_RULES, OWN_RULES, OWN_RULES,
    SCORED,  OWN_RULES, OWN_RULES, WIDENED,   ALWAYS, ALWAYS,    DUELS,     DUELS};

static const uint8_t FIRST_VALUE[SETTINGS] = {LEVEL_HUNTER + 1,
                                              LEVEL_HUNTER + 1,
                                              SEAT_EMPTY,
                                              SEAT_EMPTY,
                                              MODE_CLASSIC,
                                              LAYOUT_OPEN,
                                              0,
                                              SPEED_NORMAL,
                                              FIRST_WINS - 1,
                                              0,
                                              0,
                                              0,
                                              1,
                                              1,
                                              LEVEL_DEEP,
                                              0};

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

static uint8_t count_values(Setting setting)
{
    static const uint8_t COUNTS[SETTINGS - SETTING_MODE] = {
        MODE_DUEL + 1, 0, 2, SPEED_CHIP, MAX_WINS, 2, 2, 2, 2, 2, RIVALS, 2};

    if (setting < SETTING_MODE)
        return LEVELS + 1;
    if (setting == SETTING_ARENA)
        return layout_count;
    return COUNTS[setting - SETTING_MODE];
}

void settings_reset(void)
{
    memcpy(settings, FIRST_VALUE, sizeof FIRST_VALUE);
}

void settings_check(void)
{
    Setting setting;

    for (setting = 0; setting != SETTINGS; ++setting)
        if (settings[setting] >= count_values(setting))
            settings[setting] = FIRST_VALUE[setting];
}

void settings_step(Setting setting, uint8_t forward)
{
    const Setting which = setting;
    const uint8_t last = count_values(which) - 1;
    uint8_t first = 0;
    uint8_t value = settings[which];

    if (which < SETTING_MODE) {
        if (seats_release(which))
            return;
        if (seats_needed(which)) {
            first = SEAT_EMPTY + 1;
            value = seats_level(which) + 1;
        }
    }
    if (forward)
        value = value == last ? first : value + 1;
    else
        value = value == first ? last : value - 1;
    settings[which] = value;
}

uint8_t settings_apply(Setting setting)
{
    return (HEEDED_IN[setting] >> settings[SETTING_MODE]) & 1;
}

const char *settings_text(Setting setting)
{
    const Setting which = setting;

    if (which < SETTING_MODE)
        return seats_text(which);
    if (which == SETTING_ARENA)
        return layouts[settings[SETTING_ARENA]].name;
    return text_line(VALUE_NAMES[(uint8_t)(which - SETTING_MODE)], settings[which]);
}

static uint8_t heeded(Setting setting)
{
    return settings_apply(setting) ? settings[setting] : 0;
}

void settings_make_rules(void)
{
    rules.mode = settings[SETTING_MODE];
    rules.speed = rules.mode == MODE_CHIP ? SPEED_CHIP : settings[SETTING_SPEED];
    rules.wins = heeded(SETTING_WINS) + 1;
    rules.layout = heeded(SETTING_ARENA);
    rules.wide = settings_apply(SETTING_NARROW) && !settings[SETTING_NARROW];
    rules.teams = heeded(SETTING_TEAMS);
    rules.vanish = heeded(SETTING_VANISH);
    rules.blast = heeded(SETTING_BLAST);
}
