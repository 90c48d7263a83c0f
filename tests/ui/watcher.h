/* Riding against a brain, and reading its panel. */
#ifndef UI_TEST_WATCHER_H
#define UI_TEST_WATCHER_H

#include "features/brains/network/brain.h"
#include "player.h"

extern const char *const BRAIN_NAMES[2 * BRAIN_KINDS];

/* Rides a tick, with orange swerving from any wall. Returns whether the round goes on. */
bool ride_on(void);

Tile tile_of_neuron(int neuron);

/* Counts the cells that show one of so many tiles in an ink, or with INKS in any. */
int count_tiles(Tile first, int kinds, Ink ink);

/* How many neurons are not drawn at the size of their activity. */
int stale_neurons(void);

/* The move that a side of the brain's last glance is. */
int move_of(uint8_t direction);

#endif
