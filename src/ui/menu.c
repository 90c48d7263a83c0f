#include "ui/menu.h"

#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/text.h"

#include <string.h>

enum { LABEL_COLUMN = 1, VALUE_COLUMN = 15, VALUE_END = PAGE_LEFT + 29 };

uint8_t menu_cursor;

static const MenuItem *menu;
static MenuValues *value_of;
static uint8_t item_count;
static MenuItem item;
static const char *value;

/* Sets `item` and `value`. Returns whether the cursor may stop there. */
static uint8_t fetch_item(uint8_t index)
{
    memcpy(&item, menu + index, sizeof item);
    value = item.label;
    if (value_of)
        value = value_of(item.what);
    return value != NULL;
}

void menu_redraw(uint8_t index)
{
    const uint8_t has_cursor = index == menu_cursor;

    (void)fetch_item(index);
    phrase_begin(IN_SKY "  ");
    if (item.what >= MENU_ACTION) {
        if (has_cursor)
            phrase_begin(IN_YELLOW "> " IN_WHITE);
        phrase_add(item.label);
        phrase_add(has_cursor ? IN_YELLOW " <" : "  ");
        if (value)
            text_centred(item.row, phrase);
        return;
    }
    pen_ink = INK_GREY;
    if (has_cursor) {
        phrase_begin(IN_YELLOW "< " IN_WHITE);
        pen_ink = INK_WHITE;
    }
    if (!value)
        value = IN_GREY "-";
    phrase_add(value);
    text_at(LABEL_COLUMN, item.row);
    text_put(item.label);
    pen_x = PAGE_LEFT + VALUE_COLUMN;
    text_put(phrase);
    text_fill(TILE_FLOOR, VALUE_END - 1);
    text_put(has_cursor ? IN_YELLOW " >" : "  ");
}

void menu_open(const MenuItem *items, MenuValues *values)
{
    menu = items;
    value_of = values;
    for (item_count = 0; menu[item_count].label; ++item_count)
        menu_redraw(item_count);
}

static void move_cursor(uint8_t down)
{
    const uint8_t left = menu_cursor;

    do {
        if (!down && !menu_cursor)
            menu_cursor = item_count;
        if (down)
            ++menu_cursor;
        else
            --menu_cursor;
        if (menu_cursor == item_count)
            menu_cursor = 0;
    } while (!fetch_item(menu_cursor));
    audio_effect(EFFECT_MOVE);
    menu_redraw(left);
    menu_redraw(menu_cursor);
}

uint8_t menu_press(Buttons pressed)
{
    const Buttons buttons = pressed;

    if (buttons & (BUTTON_UP | BUTTON_DOWN)) {
        move_cursor(buttons & BUTTON_DOWN);
        return MENU_NOTHING;
    }
    if (buttons & BUTTON_SECOND)
        return MENU_BACK;
    (void)fetch_item(menu_cursor);
    if (item.what >= MENU_ACTION && !(buttons & ANY_BUTTON))
        return MENU_NOTHING;
    audio_effect(EFFECT_SELECT);
    return item.what;
}

uint8_t menu_run(void)
{
    uint8_t what;

    do
        what = menu_press(controls_await(0xff, FOREVER));
    while (what == MENU_NOTHING);
    return what;
}

uint8_t menu_choose(const MenuItem *items)
{
    menu_cursor = 0;
    menu_open(items, NULL);
    return menu_run();
}
