/* Pages, and the menus on them. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "records/settings.h"

/*
 * An item changes a Setting; or is MENU_OWN plus an index into menu_values, and is changed by the
 * caller; or is an action: MENU_ACTION plus any number.
 */
enum { MENU_OWN = 0x20, MENU_ACTION = 0x40, MENU_BACK = MENU_ACTION, MENU_CHANGED = 0xff };

typedef struct {
    const char *label; /* NULL ends the menu, and an empty one is passed over */
    uint8_t row;
    uint8_t what;
} MenuItem;

/* The item with the cursor. */
extern uint8_t menu_cursor;

extern const char *const *menu_values;

/* Starts a dark page under a heading. */
void page_begin(const char *heading);

/* Shows the page, with one action under it, until that is chosen. */
void page_await(const char *action);

/* Draws a menu, with the cursor on an item. */
void menu_open(const MenuItem *items, uint8_t cursor);

/*
 * Works the open menu until an action or an own item is chosen, or a setting changes. With
 * `joining`, fire on a new pad seats it, and fire on a seat's item moves the person there.
 */
uint8_t menu_run(uint8_t joining);

#endif
