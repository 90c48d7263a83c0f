/* The title screen. */
#ifndef UI_TITLE_H
#define UI_TITLE_H

#include <stdint.h>

/* Returns 1 when fire is pressed, on pad_number, and 0 when it has been left alone. */
uint8_t title_show(void);

#endif
