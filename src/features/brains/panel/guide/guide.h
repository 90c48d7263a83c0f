/* Explains the panel a part at a time, with that part lit. An image may go without it. */
#ifndef BRAINS_PANEL_GUIDE_GUIDE_H
#define BRAINS_PANEL_GUIDE_GUIDE_H

#include <stdint.h>

/* Returns 1 at the press of a button, with the arena and the panel as they were. */
uint8_t guide_show(void);

/* For an image without that: one page, with nothing lit. */
void guide_show_summary(void);

#endif
