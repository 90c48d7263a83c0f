/*
 * The video, as video.c sees it. video.inc has the rest, for the assembly files.
 *
 * The screen is kept by the blocks of 2x2 cells that have one palette. video_put() only notes a
 * tile and marks its block as dirty; video_show() paints the dirty blocks.
 */
#ifndef VIDEO_H
#define VIDEO_H

#include "platform.h"

enum { SEATS = 4 };

/* What an ink comes to. A rider has one hue, whose colour turns red when the rider crashes. */
typedef uint8_t Hue;
enum {
    HUE_NONE,                 /* a blank cell */
    HUE_SEAT,                 /* plus a seat */
    HUE_AMBER = HUE_SEAT + 2, /* in a duel */
    HUE_LINE,                 /* in a duel: the right border */
    HUE_WHITE = HUE_SEAT + SEATS,
    HUE_GREY,
    HUE_BLUE,
    HUE_SKY,
    HUE_RED,
    HUE_YELLOW,
    HUE_FLOOR, /* a blank cell of the arena */
    HUE_NAME,  /* plus a seat: words about a rider that has crashed, in its old colour */
    HUE_RUST = HUE_NAME + SEATS, /* the logo's shadows */
    HUE_TEAL,
    HUES
};

/* ---- blocks.s ---- */

extern Scene screen_scene;

/* Makes every block blank and clean, and no seat burnt. */
void blocks_clear(void);

/* ---- slots.s ---- */

/* The four palettes, numbered as the PPU numbers its colours: every fourth slot is the backdrop. */
enum { SLOTS = 16 };
extern Hue slot_hues[SLOTS];
extern Hue slot_owners[SLOTS];    /* the hue that a slot is promised to; others may borrow it */
extern uint8_t slot_users[SLOTS]; /* blocks; a slot with none is idle */

/* Call after a change to slot_hues[]. */
void slots_index(void);

/* Gives idle slots that were lent back to their owners, before a tick has to ask for them. */
void slots_recall(void);

/* ---- block_sprites.s and paint.s ---- */

/* Finds the seats that a screen has, a bit each, and whether there is scenery within its floor. */
extern uint8_t seats_seen, obstacles_seen;
void block_sprites_survey(void);

/* Paints the logo, in the last two palettes. Before any other block. */
void paint_logo(void);

/* Gives each dirty block a palette, patterns and sprites. */
void paint_dirty_blocks(void);

/* ---- patterns.s, sprites.s, panel.s and colours.s ---- */

/* Whether every palette has white in its last slot, so that tiles can have highlights. */
extern uint8_t patterns_glow;

/* Each starts a dark screen. */
void patterns_reset(void);
void sprites_reset(void);
void panel_reset(void);

/*
 * So that no tick waits for them, these make the patterns that the first so many seats will need in
 * their slots, and those of the panel's lamps.
 */
void patterns_prepare_riders(uint8_t seats);
void patterns_prepare_lamps(void);

void colours_update(void);

/* ---- ppu.s: what is sent to a lit screen waits for a vertical blank ---- */

extern uint8_t ppu_scroll_x, ppu_scroll_y;
extern uint8_t ppu_lit;

/* Waits for the screen to go dark, and clears it. */
void ppu_darken(void);

/* Stops the frame interrupt from taking half-changed sprites, until ppu_show(). */
void ppu_hold(void);

/* Releases all that has been sent, and lights the screen. */
void ppu_show(void);

#endif
