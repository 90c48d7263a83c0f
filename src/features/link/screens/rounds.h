/* What differs in a linked round: its ticks, pauses and end are agreed with the other machine. */
#ifndef LINK_SCREENS_ROUNDS_H
#define LINK_SCREENS_ROUNDS_H

#include "platform.h"

/* A button that no pad has. The idle hook presses it to stop a countdown. */
enum { BUTTON_LINK_CLOSED = 0x80 };

/* Sets up the occasion. */
void link_occasion(void);

#endif
