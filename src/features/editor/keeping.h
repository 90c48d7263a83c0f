/* Loading and saving the player's arenas, as the player sees it. */
#ifndef EDITOR_KEEPING_H
#define EDITOR_KEEPING_H

#include "game/playable.h"

/* Reads the shelf again, unless that would drop an arena that could not be saved. */
void keeping_load(void);

/* Says in a page's last two rows what is wrong with storage, if anything is. */
void keeping_report(void);

/* Saves the draft from a page, and if that fails says why until fire is pressed. */
void keeping_save(void);

/* Asks for the draft's name first, and makes it the lobby's arena. */
void keeping_name_and_save(void);

/* Returns whether the draft may be left, after asking if it is unsaved. */
uint8_t keeping_lets_go(Fault fault);

#endif
