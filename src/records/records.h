/* What outlasts power-off. docs/records.md has the format. */
#ifndef RECORDS_RECORDS_H
#define RECORDS_RECORDS_H

#include "game/catalogue.h"
#include "game/rules.h"
#include "platform.h"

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

/* The run of the Gauntlet that has just ended, for the page of records to place. */
extern Run last_run;

/* How the last load or save went: a StorageStatus, or one of these. */
typedef uint8_t RecordsStatus;
enum {
    RECORDS_DAMAGED = STORAGE_FAILED + 1, /* no whole copy was found */
    RECORDS_RESTORED,                     /* one copy is damaged, and the other is in use */
    RECORDS_NEWER,                        /* a later version's: neither used nor overwritten */
    RECORDS_FOREIGN = STORAGE_FOREIGN     /* also whole records, but not those that were loaded */
};
extern RecordsStatus records_status;

/* Takes the newest whole copy, or starts afresh. */
void records_load(void);

/* Whether the records have changed since the last load or save, and may have somewhere to go. */
uint8_t records_unsaved(void);

/* Writes over the older copy, so that a save cut short leaves the newer one whole. */
void records_save(void);

#endif
