/* Arcade's tick: the hooks of game/mode.h that are its rules. */
#ifndef ARCADE_TICK_H
#define ARCADE_TICK_H

#include <stdint.h>

enum { GAP_LENGTH = 2 };

/* Counts down to the next gap. All riders leave one in the ticks that bring it below GAP_LENGTH. */
extern uint8_t gap_ticks;

void arcade_begin(void);
void arcade_move(void);
void arcade_settle(void);

#endif
