/* A menu: rows that a stick moves a cursor over. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "platform.h"

/* An item's `what` is any number: below MENU_ACTION for a row with a value, and else an action. */
enum { MENU_ACTION = 0x40, MENU_BACK = MENU_ACTION, MENU_NOTHING = 0xff };

/*
 * An item whose row is MENU_FLOWS follows the last such item that shows, with a blank row between.
 */
enum { MENU_FLOWS = 0, MENU_MAX_ITEMS = 16 };

typedef struct {
    const char *label; /* NULL ends the menu */
    uint8_t row;
    uint8_t what;
} MenuItem;

/* The item with the cursor. */
DECLARE_HOT(uint8_t, menu_cursor);

/*
 * Gives an item's value in words, or NULL to hide the item, which the cursor then passes over. It
 * is asked about actions too. A menu of actions alone needs none.
 */
typedef const char *MenuValues(uint8_t what);

/* Draws a menu, with the cursor where menu_cursor is. */
void menu_open(const MenuItem *items, MenuValues *values);

/* The item that was last drawn or answered, and its value. */
extern MenuItem menu_item;
extern const char *menu_value;
extern uint8_t menu_has_cursor;

/*
 * If set, this is offered each item, with the pen in its row. It returns 0 if it did not draw it.
 */
extern uint8_t (*menu_painter)(void);

/* Draws an item again, by its place in the menu. */
void menu_redraw(uint8_t place);

/* Moves the cursor up or down to the next item whose `what` is at least `least`. It wraps. */
void menu_move(uint8_t down, uint8_t least);

/*
 * Answers a press. Returns the action that it chose, or the row whose value it asks to change,
 * which is the caller's to do; or else MENU_NOTHING.
 */
uint8_t menu_press(Buttons pressed);

/* Answers presses until one of them is more than that. */
uint8_t menu_run(void);

#endif
