/* The wins above the arena, and in Turbo mode the energy bars in its bottom border. */
#ifndef PLAY_SCOREBAR_H
#define PLAY_SCOREBAR_H

#include "platform.h"

/* A rider's slot has its head and its score. Two riders' slots are wider, by their names. */
enum {
    SLOT_PIPS = 5,
    SLOT_WIDTH = 1 + SLOT_PIPS,
    SLOT_MARGIN = 1,
    SLOT_PITCH = (PORT_COLUMNS - 2 * SLOT_MARGIN - SLOT_WIDTH) / 3,
    SLOT_LAST = PORT_COLUMNS - SLOT_MARGIN - SLOT_WIDTH
};

/* The free cell after each seat's slot. With two riders, the first is SLOT_WIDTH further on. */
#define SCOREBAR_SPARE_COLUMNS                                                                     \
    SLOT_MARGIN + SLOT_WIDTH, SLOT_LAST + SLOT_WIDTH, SLOT_MARGIN + SLOT_PITCH + SLOT_WIDTH,       \
        SLOT_LAST - SLOT_PITCH + SLOT_WIDTH

void scorebar_draw_wins(void);

/* Draws the energy bars whole, unless they would cover a caption. */
void scorebar_draw_energy(void);

/* Draws only those cells of them that have changed. */
void scorebar_update_energy(void);

#endif
