#include "records/settings.h"

#include "game/catalogue.h"
#include "game/layout.h"
#include "game/mode.h"
#include "game/points.h"
#include "game/variety/variety.h"
#include "present.h"
#include "records/shelf/shelf.h"
#include "ui/audio.h"

enum { FIRST_WINS = 5, FIRST_GOAL = 15 };

/* The modes that heed each setting, a bit a mode. */
enum {
    ARCADES = 1 << MODE_ARCADE,
    UNBROKEN = 1 << MODE_CLASSIC | 1 << MODE_TURBO, /* a fuse can follow their trails to the end */
    OWN_RULES = UNBROKEN | ARCADES,
    MATCHES = OWN_RULES | 1 << MODE_CHIP,
    DUELS = 1 << MODE_DUEL,
    SCORED = MATCHES | DUELS,
    CALLED = UNBROKEN | 1 << MODE_GAUNTLET, /* their walls stay, and they have a score bar */
    ALWAYS = SCORED | 1 << MODE_GAUNTLET,
    WIDENED = (OWN_RULES | 1 << MODE_GAUNTLET) * FITS_WIDE
};

const char LEVEL_NAMES[] =
    "ROOKIE\nHUNTER\nRANGER\nACE\nMASTER\nCHAMPION\nFLAT\nDEEP\nFLAT+SEARCH\nDEEP+SEARCH";
const char MODE_NAMES[] = "CLASSIC\nTURBO\nCHIP\nGAUNTLET\nDUEL\nARCADE";
const char SPEED_NAMES[] = "SLOW\nEASY\nNORMAL\nFAST";

/* clang-format off */
static const uint8_t HEEDED_IN[SETTINGS] = {
    MATCHES, MATCHES, OWN_RULES, OWN_RULES,           /* the seats */
    ALWAYS, OWN_RULES, OWN_RULES, OWN_RULES, SCORED,  /* mode, arena, teams, speed, wins */
    UNBROKEN, UNBROKEN, WIDENED,                      /* vanish, blast, narrow */
    ALWAYS, ALWAYS, DUELS, DUELS,                     /* sound, music, rival, drawing */
    CALLED, MATCHES, MATCHES, DUELS,                  /* call, scoring, starts, duel's speed */
    ARCADES, ARCADES, ARCADES, ARCADES, ARCADES,      /* the pick-ups */
    MATCHES};                                         /* goal */

const uint8_t FIRST_SETTINGS[RECORDS_SETTINGS] = {
    LEVEL_HUNTER + 1, LEVEL_HUNTER + 1, SEAT_EMPTY, SEAT_EMPTY,
    MODE_CLASSIC, LAYOUT_OPEN, 0, SPEED_NORMAL, FIRST_WINS - 1,
    0, 0, 0,
    1, 1, LEVEL_DEEP, 0,
    1, 0, 1, SPEED_NORMAL,
    1, 1, 1, 1, 1,
    FIRST_GOAL - 1};

/* The modes and the arenas depend on the image. */
static const uint8_t COUNTS[SETTINGS] = {
    LEVELS + 1, LEVELS + 1, LEVELS + 1, LEVELS + 1,
    0, 0, 2, SPEED_CHIP, MAX_WINS,
    2, 2, 2,
    2, 2, RIVALS, 2,
    2, 2, 2, SPEED_FAST, /* a brain cannot settle within 80 ms */
    2, 2, 2, 2, 2,
    MAX_WINS};
/* clang-format on */

uint8_t settings_count(Setting setting)
{
    if (setting == SETTING_MODE)
        return MODE_ARCADE + has_arcade;
    return setting == SETTING_ARENA ? catalogue_count() : COUNTS[setting];
}

void settings_take_effect(Setting setting)
{
    if (setting == SETTING_ARENA)
        records.arena = catalogue_id(settings[SETTING_ARENA]);
    audio_effects_are_on = settings[SETTING_SOUND];
    audio_music_is_on = settings[SETTING_MUSIC];
}

/* An arena that this image lacks stays in the records, for the image that has it. */
void settings_load(void)
{
    Setting setting;

    records_load();
    shelf_load(records_status);
    settings[SETTING_ARENA] = catalogue_find(records.arena);
    for (setting = 0; setting != SETTINGS; ++setting)
        if (settings[setting] >= settings_count(setting))
            settings[setting] = FIRST_SETTINGS[setting];
    settings_take_effect(SETTING_SOUND);
}

uint8_t settings_apply(Setting setting)
{
    const Setting which = setting;

    if (which == SETTING_CALL && !has_rooms)
        return 0;
    if (which == SETTING_SCORING && !points_exist())
        return 0;
    if (which == SETTING_STARTS && !variety_count())
        return 0;
    return (HEEDED_IN[which] >> settings[SETTING_MODE]) & 1;
}

static uint8_t heeded(Setting setting)
{
    return settings_apply(setting) ? settings[setting] : 0;
}

void settings_make_rules(void)
{
    rules.mode = settings[SETTING_MODE];
    rules.speed = rules.mode == MODE_CHIP ? SPEED_CHIP : settings[SETTING_SPEED];
    rules.scoring = heeded(SETTING_SCORING);
    rules.wins = heeded(rules.scoring ? SETTING_GOAL : SETTING_WINS) + 1;
    rules.layout = heeded(SETTING_ARENA);
    rules.wide = settings_apply(SETTING_NARROW) && !settings[SETTING_NARROW];
    rules.teams = heeded(SETTING_TEAMS);
    rules.vanish = heeded(SETTING_VANISH);
    rules.blast = heeded(SETTING_BLAST);
    rules.call = heeded(SETTING_CALL);
    rules.starts = heeded(SETTING_STARTS);
    mode_call(HOOK_RULES);
}
