/*
 * Shares the four palettes of three slots among the blocks. Slots go to hues as blocks ask for
 * them, and come free with the last block that shows them. docs/nes.md explains the plans.
 */
#ifndef PALETTES_H
#define PALETTES_H

#include "video.h"

/* Slots are numbered as the PPU numbers its colours, so every fourth is the backdrop. */
enum { PALETTES = 4, SLOTS = PALETTES * 4 };

extern Hue slot_hues[SLOTS];
extern uint8_t slot_users[SLOTS]; /* blocks */
extern uint8_t hue_holders[HUES]; /* the palettes that have a hue, a bit each */

/* Set when a slot has been taken from other blocks, which are then dirty. */
extern uint8_t palettes_evicted;

/* Set when a slot has a new hue. */
extern uint8_t palettes_changed;

/* Each frees every slot, and then makes the promises of a kind of screen. */
void palettes_plan_menu(void);
void palettes_plan_logo(void);
void palettes_plan_arena(uint8_t seats, uint8_t has_obstacles); /* a bit for each seat */

/* For a block in hand that no palette suits: loads what it can into the closest, and returns that.
 */
uint8_t palettes_make_do(void);

/* The slot, 1 to 3, of the nearest thing to a hue in that palette. */
uint8_t palettes_stand_in(Hue wanted);

#endif
