/*
 * The player's own arenas, each in a short slot of the storage. There is one slot more than there
 * are arenas, and a save goes to that spare, so the copy that it replaces is never at risk.
 * docs/records.md has the format.
 */
#ifndef RECORDS_SHELF_SHELF_H
#define RECORDS_SHELF_SHELF_H

#include "game/variety/own.h"
#include "records/format.h"

enum { SHELF_VERSION = 1 };

typedef struct {
    char magic[2];
    uint16_t checksum; /* of the whole slot, with these two bytes as 0 */
    uint16_t sequence; /* higher in each save of this arena */
    Layout layout;     /* a deleted arena has its id, and no width. The version follows it */
} StoredArena;

#define SHELF_NUMBER_OF(id) ((uint8_t)((uint8_t)(id) % (uint8_t)OWN_ARENAS))

/* By an arena's number: the slot of its newest copy, or 0. */
extern uint8_t shelf_slot_of[OWN_ARENAS];
extern uint8_t shelf_spare; /* own_draft lies in this slot's RAM */

/* By an arena's number: whether its last save failed, so that it lasts only until power-off. */
extern uint8_t shelf_is_unsaved[OWN_ARENAS];

/*
 * The checksums that the slots had when they were last read or written, and the last that was
 * tried.
 */
extern uint16_t shelf_seen[STORAGE_SLOTS], shelf_tried;

/* How the last load or save went. */
extern RecordsStatus shelf_status;

/*
 * Takes each arena's newest whole copy. A drive takes a while over each slot, so this is told how
 * the records' load went, and since the slots fill in order it stops at the first that is empty.
 * SHELF_THOROUGHLY reads them all.
 */
enum { SHELF_THOROUGHLY = 0xff };
void shelf_load(RecordsStatus known);

/*
 * Reads a slot into storage_block, and checks it. One that holds no arena at all is SHELF_UNUSED.
 */
enum { SHELF_UNUSED = RECORDS_NEWER + 1 };
RecordsStatus shelf_read(uint8_t slot);
#define shelf_block (*(StoredArena *)storage_block)
#define shelf_block_version storage_block[STORAGE_SHORT_SIZE - 1]

/* Gives storage_block its checksum. */
void shelf_seal(void);

/* Points shelf_copy at a slot's RAM. */
extern StoredArena *shelf_copy;
void shelf_point_at(uint8_t slot);

/* Makes the catalogue's list, and finds the spare. */
void shelf_list(void);

#endif
