/* What the menus choose. Each setting is a byte, kept in the records. */
#ifndef RECORDS_SETTINGS_H
#define RECORDS_SETTINGS_H

#include "ai/ai.h"
#include "game/arena.h"
#include "game/rules.h"
#include "records/records.h"

enum { PICKUP_SWITCHES = 5 };

/* The order is part of the records' format: add new ones at the end. */
typedef uint8_t Setting;
enum {
    SETTING_SEAT, /* plus a seat: SEAT_EMPTY, or a computer rider's level plus one */
    SETTING_MODE = SETTING_SEAT + MAX_RIDERS, /* a Mode, MODE_GAUNTLET or MODE_DUEL */
    SETTING_ARENA, /* its place in this image's catalogue; records.arena is what counts */
    SETTING_TEAMS,
    SETTING_SPEED,
    SETTING_WINS, /* less one */
    SETTING_VANISH,
    SETTING_BLAST,
    SETTING_NARROW,
    SETTING_SOUND,
    SETTING_MUSIC,
    SETTING_RIVAL, /* in a duel: a Level, or a brain */
    SETTING_DRAWING,
    SETTING_CALL,    /* a round is called once the riders are walled apart */
    SETTING_SCORING, /* by rounds, or by points */
    SETTING_STARTS,  /* fixed, or changing from round to round */
    SETTING_DUEL_SPEED,
    SETTING_PICKUP, /* plus a kind of pick-up: whether it appears */
    SETTING_GOAL = SETTING_PICKUP + PICKUP_SWITCHES, /* the points to win, less one */
    SETTINGS
};

enum { SEAT_EMPTY = 0, MODE_GAUNTLET = MODES, MODE_DUEL };

/* The brains ride only in duels. They follow the Levels in ai_level[]. */
enum { LEVEL_FLAT = LEVELS, LEVEL_DEEP, LEVEL_FLAT_SEARCH, LEVEL_DEEP_SEARCH, RIVALS };

/* 1 if the screen has room for the wide floor and its border, and 0 if not. */
enum { FITS_WIDE = PORT_COLUMNS / (ARENA_WIDE + 2) };

#define settings records.setting

/* A line for each of the RIVALS, and for each Speed and mode that can be chosen. */
extern const char LEVEL_NAMES[], SPEED_NAMES[], MODE_NAMES[];

/* Loads the records, and resets any setting that this build has no such value for. */
void settings_load(void);

/* How many values a setting has. */
uint8_t settings_count(Setting setting);

/* To be called after a setting has been changed. */
void settings_take_effect(Setting setting);

/* Whether the chosen mode takes any notice of a setting. */
uint8_t settings_apply(Setting setting);

/* Sets all of the rules but the number of riders. */
void settings_make_rules(void);

#endif
