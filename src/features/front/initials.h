/* Entering three letters, in seats_initials. */
#ifndef FRONT_INITIALS_H
#define FRONT_INITIALS_H

#include "platform.h"

/* Makes seats_initials those that a pad has taken, or else AAA. */
void initials_begin(uint8_t pad);

/*
 * Draws them at the pen, and lets one pad, or any for NO_PAD, change them: up and down step the
 * letter that is lit, and fire goes on. Returns 0 if it backs out to the left of the first.
 */
uint8_t initials_enter(uint8_t pad);

#endif
