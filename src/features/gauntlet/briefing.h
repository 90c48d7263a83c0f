/* The page before each stage. */
#ifndef GAUNTLET_BRIEFING_H
#define GAUNTLET_BRIEFING_H

#include <stdint.h>

extern uint8_t gauntlet_lives;

/*
 * Shows a stage, numbered from 1, and waits. Returns the stage to be ridden, with its rules and
 * seats set: that one, or one that a new run has chosen to continue from.
 */
uint8_t briefing_show(uint8_t stage_number);

#endif
