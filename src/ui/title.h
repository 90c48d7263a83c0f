/* The title screen. */
#ifndef UI_TITLE_H
#define UI_TITLE_H

#include <stdint.h>

/* Starts it, dark, with the logo. */
void title_begin(void);

/* Shows the rest of it. Returns 1 when fire is pressed, on pad_number, and 0 when it has been left
 * alone. */
uint8_t title_show(void);

#endif
