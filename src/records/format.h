/* The bytes that are saved, and what they mean. docs/records.md describes them. */
#ifndef RECORDS_FORMAT_H
#define RECORDS_FORMAT_H

#include "ai/ai.h"
#include "game/catalogue.h"
#include "game/rules.h"
#include "platform.h"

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

enum {
    RECORDS_VERSION = 2,
    RECORDS_SETTINGS = 30,
    RECORDS_LEVELS = 11,
    RECORDS_LINK_SIZE = 40,
    BEST_RUNS = 5,
    INITIALS = 3,
    MEDAL_BYTES = 3,
    MAX_ROUNDS_COUNTED = 9999
};

enum { ROUNDS_WON, ROUNDS_LOST, ROUNDS_DRAWN, ROUND_RESULTS };

typedef struct {
    uint16_t score; /* 0 for an empty place */
    uint8_t stages; /* cleared */
    char initials[INITIALS];
} Run;

typedef struct {
    char magic[2];
    uint8_t version;
    uint8_t sequence; /* one more, modulo 256, in each save */
    ArenaId arena;
    char initials[MAX_RIDERS * INITIALS]; /* by seat; 0 where none were taken */
    uint8_t medals[MEDAL_BYTES];          /* two bits for each stage of the Gauntlet */
    uint8_t furthest_stage;
    Run best[BEST_RUNS];
    uint16_t rounds[RECORDS_LEVELS * ROUND_RESULTS]; /* of a lone person, by the rival's level */
    uint8_t link[RECORDS_LINK_SIZE];
    uint16_t head_checksum; /* where version 1 ends, and every version looks for it */
    uint8_t setting[RECORDS_SETTINGS];
    uint16_t checksum;
} Records;

extern Records records;

/* A new player's settings, which also stand in for those that version 1 lacks. */
extern const uint8_t FIRST_SETTINGS[RECORDS_SETTINGS];

/* How the last load or save went: a StorageStatus, or one of these. */
typedef uint8_t RecordsStatus;
enum {
    RECORDS_DAMAGED = STORAGE_FAILED + 1, /* no whole copy was found */
    RECORDS_RESTORED,                     /* one copy is damaged, and the other is in use */
    RECORDS_NEWER,                        /* a later version's: neither used nor overwritten */
    RECORDS_FOREIGN = STORAGE_FOREIGN     /* also whole records, but not those that were loaded */
};

#endif
