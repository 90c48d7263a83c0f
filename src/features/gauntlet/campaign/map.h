/* The lower half of a stage's briefing. It does not read the grid. */
#ifndef GAUNTLET_CAMPAIGN_MAP_H
#define GAUNTLET_CAMPAIGN_MAP_H

#include <stdint.h>

/*
 * Draws the way through the stages, with their medals, up to one of them, from 0. Returns the
 * number, from 1, of the stage to ride: that one, or for a new run perhaps one to continue from.
 */
uint8_t map_choose_stage(uint8_t stage);

#endif
