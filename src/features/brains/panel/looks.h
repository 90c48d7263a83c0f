/* How a lamp shows each value of its reading. */
#ifndef BRAINS_PANEL_LOOKS_H
#define BRAINS_PANEL_LOOKS_H

#include "platform.h"

/* A lamp's appearance: one of these inks, plus a tile's number from TILE_PANEL. */
typedef uint8_t Look;
enum { LOOK_DIM = 0x00, LOOK_LIT = 0x40, LOOK_HOT = 0x80, LOOK_AMBER = 0xc0, NO_LOOK = 0xff };

/* An arrow's reading is ARROW_STATES times its move, plus one of these. */
enum { ARROW_IDLE, ARROW_TAKEN, ARROW_FORCED, ARROW_STATES };

/* A bar is two cells high, and the overrule's mark takes a few ticks to fade. */
enum { FULL_BAR = 8, FULL_MARK = 6 };

/* Where each style's looks start. */
enum {
    STYLE_NEURON,
    STYLE_FIBRE_EW = STYLE_NEURON + 16,
    STYLE_FIBRE_NS = STYLE_FIBRE_EW + 16,
    STYLE_FIBRE_RISING = STYLE_FIBRE_NS + 16,
    STYLE_FIBRE_FALLING = STYLE_FIBRE_RISING + 16,
    STYLE_BAR_TOP = STYLE_FIBRE_FALLING + 16,
    STYLE_BAR_FOOT = STYLE_BAR_TOP + 4,
    STYLE_HOT_BAR_TOP = STYLE_BAR_FOOT + FULL_BAR + 1,
    STYLE_HOT_BAR_FOOT = STYLE_HOT_BAR_TOP + 4,
    STYLE_ARROW = STYLE_HOT_BAR_FOOT + FULL_BAR + 1,
    STYLE_MARK = STYLE_ARROW + 3 * ARROW_STATES,
    STYLES_END = STYLE_MARK + FULL_MARK + 1
};

extern const Look LOOKS[STYLES_END];

#endif
