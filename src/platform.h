/*
 * The one seam to the hardware. A port's start-up sets the machine up, starts its frame interrupt
 * and calls main(). Its port.h states what the machine has.
 */
#ifndef PLATFORM_H
#define PLATFORM_H

#include "cues.h"
#include "placement.h"
#include "port.h"
#include "tiles.h"

#include <stdint.h>

/* ---- Time ---- */

/* 50 or 60. */
uint8_t clock_rate(void);

/* Counts the frames, and wraps. */
uint8_t clock_frames(void);

/* Returns once the next frame interrupt has run. */
void clock_wait(void);

/* Waits until clock_frames() has reached `frame`, at most 127 away, and returns what it is then. */
uint8_t clock_wait_for(uint8_t frame);

/* ---- Video: PORT_COLUMNS by SCREEN_ROWS cells ---- */

enum { SCREEN_ROWS = 25 };

/* What a screen will hold, so that a port can choose its graphics and palettes. */
typedef uint8_t Scene;
enum {
    SCENE_TITLE, /* the logo, and below it anything */
    SCENE_MENU,  /* mostly text, in any inks */
    SCENE_ARENA, /* the score bar in row 0, and the arena below it */
    SCENE_DUEL
};

/*
 * In SCENE_DUEL the arena is a row taller than the screen, so video_begin() draws its top border
 * above row 0. It takes the first DUEL_COLUMNS, with two riders and no obstacles. The rest are the
 * panel's: text and panel tiles in orange, cyan, white, blue and yellow.
 */
enum { DUEL_COLUMNS = 26 };

/* Where the next tile goes, and its colour. */
DECLARE_HOT(uint8_t, pen_x);
DECLARE_HOT(uint8_t, pen_y);
DECLARE_HOT(Ink, pen_ink);

/* Blanks and clears the screen. It stays dark, and drawing is fast, until video_show(). */
void video_begin(Scene scene);

/* Draws at the pen, and moves the pen right. Waits for a frame if too many tiles are queued. */
void video_put(Tile tile);

/* Draws the logo, centred, in the LOGO_ROWS rows from LOGO_TOP. Only in a dark SCENE_TITLE. */
enum { LOGO_TOP = 2, LOGO_ROWS = 5 };
void video_logo(void);

/* Shows what has been drawn, from the next vertical blank. Does not wait. */
void video_show(void);

/* Jolts the picture for a few frames, from the frame interrupt. */
void video_jolt(void);

/* ---- Pads: PORT_PADS sticks, pads or groups of keys ---- */

typedef uint8_t Buttons;
enum {
    BUTTON_UP = 0x01,
    BUTTON_DOWN = 0x02,
    BUTTON_LEFT = 0x04,
    BUTTON_RIGHT = 0x08,
    BUTTON_FIRE = 0x10,
    BUTTON_SECOND = 0x20,
    BUTTON_PAUSE = 0x40
};

/* The frame interrupt samples every pad and queues each change. This is the last one taken. */
extern uint8_t pad_number;
extern Buttons pad_buttons;  /* all that are down after the change */
extern uint8_t pad_is_hasty; /* 1 if it came within BOUNCE_FRAMES of the pad's last change */
enum { BOUNCE_FRAMES = 1 };

/* Takes the oldest change. Returns 0 if there is none. */
uint8_t pads_next(void);

/* Says which pads people are riding with, a bit each, for ports where pads share wires. */
void pads_in_use(uint8_t pads);

/* ---- Sound, played by the frame interrupt ---- */

/* Replaces the tune. TUNE_NONE is silence. */
void sound_tune(Tune tune);

void sound_effect(Effect effect);

/* Sets the engines' hum: 0 is off, and 1 to ENGINE_TOP rise in pitch. */
void sound_engines(uint8_t pitch);

/* ---- Storage: slots that outlast power-off. A call may take seconds, in silence. ---- */

/* The long slots come first. Only an image with the editor uses the others, which may be short. */
enum { STORAGE_SLOTS = 7, STORAGE_LONG_SLOTS = 2, STORAGE_SIZE = 192, STORAGE_SHORT_SIZE = 122 };

/*
 * The game keeps a copy of each short slot here. Where RAM has a battery, these may be the slots.
 */
extern uint8_t storage_shelf[STORAGE_SLOTS - STORAGE_LONG_SLOTS][STORAGE_SHORT_SIZE];

typedef uint8_t StorageStatus;
enum {
    STORAGE_OK,
    STORAGE_EMPTY,     /* the slot was never written */
    STORAGE_NONE,      /* this machine or image has nowhere to save */
    STORAGE_ABSENT,    /* no drive, or no disk in it */
    STORAGE_PROTECTED, /* the disk is write-protected */
    STORAGE_FULL,
    STORAGE_FOREIGN, /* something else is in the slot's place, and must not be written over */
    STORAGE_FAILED   /* any other error */
};

/* A port may lay this over the searches' scratch pages, so it lasts only until a rider thinks. */
extern uint8_t storage_block[STORAGE_SIZE];

/*
 * Fill storage_block from a slot, or a slot from it. A slot may be shorter, as release 1.0's are,
 * and the rest of the block is then left alone or zeroed. A write never disturbs another slot.
 * Read a slot before writing it, in case it is STORAGE_FOREIGN.
 */
StorageStatus storage_read(uint8_t slot);
StorageStatus storage_write(uint8_t slot);

/* ---- Parts: code that takes turns in one window of memory. cfg/NAME.parts numbers them. ---- */

typedef uint8_t Part;

/*
 * Makes a part callable by switching bank, or by copying it from a cartridge or spare RAM. Returns
 * 0 if that cannot be done without a drive. Only the gates call it: see docs/architecture.md.
 */
uint8_t part_reach(Part part);

typedef uint8_t PartStatus;
enum {
    PART_OK,
    PART_NO_ROOM, /* this machine has neither the memory for it nor a disk to read it from */
    PART_NO_DISK, /* no drive, or no disk in it */
    PART_MISSING,
    PART_DAMAGED,
    PART_OTHER_BUILD
};

/*
 * Only an image that has the feature `loading` needs this. It reads a part from the game's disk,
 * which may take seconds, in silence. A failure may have spoilt the part that was in the window.
 */
PartStatus part_load(Part part);

#endif
