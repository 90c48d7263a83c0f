/* What the menus choose. Each setting is a byte, kept in the records. */
#ifndef RECORDS_SETTINGS_H
#define RECORDS_SETTINGS_H

#include "game/arena.h"
#include "records/records.h"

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
