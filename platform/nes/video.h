/*
 * What the files of the video share. video.inc is the twin of this for assembly.
 *
 * The screen is kept by the blocks of 2x2 cells that have one palette. video_put() only notes a
 * tile and marks its block as dirty; video_show() paints the dirty blocks.
 */
#ifndef VIDEO_H
#define VIDEO_H

#include "platform.h"

/* ---- blocks.s ---- */

enum { BLOCKS_ACROSS = 16, BLOCKS = BLOCKS_ACROSS * 14, CORNERS = 4, SEATS = 4 };

/* What an ink comes to. A rider has one hue, whose colour turns red when the rider crashes. */
typedef uint8_t Hue;
enum {
    HUE_NONE, /* a blank cell */
    HUE_SEAT, /* plus a seat */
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
#define IS_SEAT_HUE(hue) ((uint8_t)((hue)-HUE_SEAT) < SEATS)

enum {
    BLOCK_PALETTE = 0x03,
    BLOCK_SLOTS = 0x1c,    /* which of that palette's three colours it shows */
    BLOCK_STAND_IN = 0x20, /* a cell is not in its own hue */
    BLOCK_SPRITES = 0x40,
    BLOCK_DIRTY = 0x80
};
extern uint8_t block_states[BLOCKS];

extern Scene screen_scene;

/* Not 0 once a seat's burnt ink has been used on this screen. */
extern uint8_t seat_burnt[SEATS];

/* The block in hand, by rows. */
extern uint8_t block;
extern Hue block_hues[CORNERS];

/* Makes every block blank and clean, and no seat burnt. */
void blocks_clear(void);

/* Takes in hand the first dirty block from `first` on. Returns 0 if there is none. */
uint8_t blocks_take_dirty(uint8_t first);

/* ---- paint.s: each works on the block in hand ---- */

/* Gives it a palette, patterns and sprites, and makes it clean. */
void paint_block(void);

/* Adds its riders, a bit for each seat, and its scenery within the floor to these. */
extern uint8_t seats_seen, obstacles_seen;
void paint_survey(void);

/* Paints the blocks before LOGO_END, in the last two palettes. */
enum { LOGO_END = 4 * BLOCKS_ACROSS };
void paint_logo(void);

/* ---- patterns.s and sprites.s ---- */

/* Whether every palette has white in its last slot, so that tiles can have highlights. */
extern uint8_t patterns_glow;

/* Each starts a dark screen. */
void patterns_reset(void);
void sprites_reset(void);

/* ---- ppu.s: what is sent to a lit screen waits for a vertical blank ---- */

/* The four palettes of the tiles, then the four of the sprites. Set the flag after a change. */
extern uint8_t ppu_colours[32];
extern uint8_t ppu_colours_changed;

extern uint8_t ppu_scroll_y;
extern uint8_t ppu_lit;

/* Waits for the screen to go dark, and clears it. */
void ppu_darken(void);

/* Stops the frame interrupt from taking sprites and colours, until ppu_show(). */
void ppu_hold(void);

/* Releases all that has been sent, and lights the screen. */
void ppu_show(void);

#endif
