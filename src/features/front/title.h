/* The title screen. */
#ifndef FRONT_TITLE_H
#define FRONT_TITLE_H

#include <stdint.h>

/* Starts it, dark, with the logo. */
void title_begin(void);

/*
 * Shows the rest of it. Returns 1 when fire is pressed, on pad_number, and 0 when it has been left
 * alone.
 */
uint8_t title_show(void);

#endif
