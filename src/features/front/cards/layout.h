/*
 * The lobby's layout in an image that has room for this folder: the settings and the actions side
 * by side, and under them the seats' cards and the arena's picture. Without it, each of these does
 * nothing and returns 0, and the lobby is a plain list.
 */
#ifndef FRONT_CARDS_LAYOUT_H
#define FRONT_CARDS_LAYOUT_H

#include "platform.h"

/* On a new page. */
void layout_begin(void);

/* The lobby's menu_painter. */
uint8_t layout_draw_item(void);

uint8_t layout_begin_picture(void);

/* Goes on with the picture until there is a press, in controls_fresh. */
uint8_t layout_await_press(void);

/* Answers a press that the menu had no use for: left and right go from action to action. */
void layout_answer(void);

/* After a save, which has the hint's row for as long as there is trouble to report. */
void layout_restore_hint(void);

#endif
