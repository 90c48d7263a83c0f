#include "ui/menu.h"

#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/text.h"

#include <stddef.h>

enum { LABEL_COLUMN = 1, VALUE_COLUMN = 15, VALUE_END = PAGE_LEFT + 29 };
enum { FIRST_FLOWING_ROW = 3, LAST_AIRY_ROW = 19 };

DEFINE_HOT(uint8_t, menu_cursor);
MenuItem menu_item;
const char *menu_value;
uint8_t menu_has_cursor;
uint8_t (*menu_painter)(void);

static const MenuItem *menu;
static MenuValues *value_of;
static uint8_t at; /* the place of menu_item */
static uint8_t item_count;
static uint8_t rows[MENU_MAX_ITEMS];

static void fetch_item(void)
{
    menu_item = menu[at];
    menu_value = menu_item.label;
    if (value_of && menu_value)
        menu_value = value_of(menu_item.what);
}

static void draw_action(void)
{
    if (menu_has_cursor)
        phrase_begin(IN_YELLOW "> " IN_WHITE);
    phrase_add(menu_item.label);
    phrase_add(menu_has_cursor ? IN_YELLOW " <" : "  ");
    text_centred(pen_y, phrase);
}

static void draw_setting(void)
{
    pen_ink = INK_GREY;
    if (menu_has_cursor) {
        phrase_begin(IN_YELLOW "< " IN_WHITE);
        pen_ink = INK_WHITE;
    }
    phrase_add(menu_value);
    text_put(menu_item.label);
    pen_x = PAGE_LEFT + VALUE_COLUMN;
    text_put(phrase);
    text_fill(TILE_FLOOR, VALUE_END - 1);
    text_put(menu_has_cursor ? IN_YELLOW " >" : "  ");
}

void menu_redraw(uint8_t place)
{
    at = place;
    fetch_item();
    menu_has_cursor = at == menu_cursor;
    pen_x = PAGE_LEFT + LABEL_COLUMN;
    pen_y = rows[at];
    if (menu_painter && menu_painter())
        return;
    phrase_begin(IN_SKY "  ");
    if (!menu_value)
        text_fill(TILE_FLOOR, VALUE_END + 1);
    else if (menu_item.what >= MENU_ACTION)
        draw_action();
    else
        draw_setting();
}

void menu_open(const MenuItem *items, MenuValues *values)
{
    uint8_t next_row = FIRST_FLOWING_ROW;

    menu = items;
    value_of = values;
    for (at = 0; fetch_item(), menu_item.label; ++at) {
        if (menu_item.row == MENU_FLOWS) {
            if (!menu_value)
                continue;
            menu_item.row = next_row;
            if (++next_row < LAST_AIRY_ROW)
                ++next_row;
        }
        rows[at] = menu_item.row;
        menu_redraw(at);
    }
    item_count = at;
}

void menu_move(uint8_t down, uint8_t least)
{
    const uint8_t left = menu_cursor;

    at = left;
    do {
        if (down) {
            ++at;
            if (at == item_count)
                at = 0;
        } else {
            if (!at)
                at = item_count;
            --at;
        }
        fetch_item();
    } while (!menu_value || menu_item.what < least);
    menu_cursor = at;
    audio_effect(EFFECT_MOVE);
    menu_redraw(left);
    menu_redraw(menu_cursor);
}

uint8_t menu_press(Buttons pressed)
{
    if (pressed & (BUTTON_UP | BUTTON_DOWN)) {
        menu_move(pressed & BUTTON_DOWN, 0);
        return MENU_NOTHING;
    }
    if (pressed & BUTTON_SECOND)
        return MENU_BACK;
    at = menu_cursor;
    fetch_item();
    if (menu_item.what >= MENU_ACTION && !(pressed & ANY_BUTTON))
        return MENU_NOTHING;
    audio_effect(EFFECT_SELECT);
    return menu_item.what;
}

uint8_t menu_run(void)
{
    uint8_t what;

    do
        what = menu_press(controls_await(0xff, FOREVER));
    while (what == MENU_NOTHING);
    return what;
}
