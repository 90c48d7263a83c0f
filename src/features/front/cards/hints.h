/* The line that says what the chosen row of a menu does. */
#ifndef FRONT_CARDS_HINTS_H
#define FRONT_CARDS_HINTS_H

#include "ai/ai.h"
#include "platform.h"

enum { HINT_ROW = SCREEN_ROWS - 1, MOST_STRENGTH = 6 };

/* For menu_item. It takes the place of any notice. */
void hints_show(void);

/* Tells a friend whose fire it is that starts the match. */
void hints_show_leader(void);

/* How hard a level or a brain is to beat, from 1 to MOST_STRENGTH. */
uint8_t hints_strength(Level level);

#endif
