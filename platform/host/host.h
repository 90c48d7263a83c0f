/*
 * The far side of platform.h, for a program that runs the game on the build machine or in sim65: a
 * screen in memory, pads that it presses, and storage that fails on request. Time passes only while
 * the game waits for it. A call that breaks the seam's contract ends the program.
 */
#ifndef HOST_H
#define HOST_H

#include "gliders.h"
#include "platform.h"

/* src/main.c's main(), which the build renames. */
int game_main(void);

/* The program supplies this. It stands for the frame interrupt, and is where pads are pressed. */
void host_frame(void);

extern uint8_t host_rate; /* 50 unless it is set */

/* A running hash of all that the game has drawn, sounded and stored. */
extern uint16_t host_trace;
void host_note(uint8_t byte);

/* Says what was wrong, and exits, unless `kept`. */
void host_require(int kept, const char *rule);

/* ---- Video ---- */

typedef struct {
    Tile tiles[SCREEN_ROWS][PORT_COLUMNS];
    Ink inks[SCREEN_ROWS][PORT_COLUMNS];
} Screen;

extern Screen host_screen; /* as drawn so far */
extern Scene host_scene;
extern uint8_t host_screen_is_shown; /* nothing has been drawn since video_show() */

extern uint8_t host_glide_frames; /* of the last video_glide() */
extern uint8_t host_cheered;      /* the seat of the last video_cheer() */

/* ---- Pads ---- */

/* Sets all the buttons that are down on a pad. */
void host_hold(uint8_t pad, Buttons buttons);

/* The clock calls this in each frame. */
void host_age_pads(void);

extern uint8_t host_pads_in_use;

/* ---- Sound ---- */

extern Tune host_tune;
extern uint8_t host_engines;
extern uint16_t host_effects[EFFECTS]; /* how often each has sounded */

/* ---- Storage ---- */

typedef struct {
    uint8_t exists;
    uint8_t length;
    uint8_t bytes[STORAGE_SIZE];
} Slot;

extern Slot host_slots[STORAGE_SLOTS];
extern uint16_t host_writes; /* that reached a slot */

/* What writes fail with, or STORAGE_OK. STORAGE_NONE and STORAGE_ABSENT stop reads too. */
extern StorageStatus host_storage_fault;

/* How the next write is cut off, once host_cut_after bytes of it have been stored. */
enum {
    CUT_NOTHING,
    CUT_FILE, /* the slot is emptied first, as on a disk */
    CUT_RAM   /* the rest of the old bytes stay */
};
extern uint8_t host_cut, host_cut_after;

/* ---- Parts. All are within reach, until a test sets host_part. ---- */

enum { HOST_LOBBY, HOST_BRAINS, HOST_NO_PART, HOST_EVERY_PART };
extern Part host_part;
extern PartStatus host_part_fault; /* what part_load() fails with, or PART_OK */

#endif
