/* The podium's screen. It reads neither the grid nor the recording. */
#ifndef PODIUM_PAGE_H
#define PODIUM_PAGE_H

#include "platform.h"

/* Returns the press that leaves it: a button, or BUTTON_UP for a replay. */
Buttons podium_show_page(uint8_t offers_replay);

#endif
