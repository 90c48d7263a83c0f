#include "ui/menu.h"

#include "game/cell.h"
#include "play/seats.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/text.h"

#include <string.h>

enum {
    HEADING_ROW = 1,
    ACTION_ROW = 21,
    LABEL_COLUMN = 1,
    VALUE_COLUMN = 15,
    VALUE_END = PAGE_LEFT + 29
};

uint8_t menu_cursor;
const char *const *menu_values;

static const MenuItem *menu;
static uint8_t item_count;
static MenuItem item;

void page_begin(const char *heading)
{
    const uint8_t gap = (uint8_t)(PORT_COLUMNS - text_width(heading)) >> 1;

    text_begin(SCENE_MENU);
    pen_x = 0;
    pen_y = HEADING_ROW;
    pen_ink = INK_ORANGE;
    text_fill(TILE_RIDERS + WALL_EW, gap - 2);
    pen_ink = INK_GLOW + INK_ORANGE;
    video_put(TILE_RIDERS + WALL_SHAPES + EAST);
    ++pen_x;
    pen_ink = INK_WHITE;
    text_put(heading);
    ++pen_x;
    pen_ink = INK_GLOW + INK_CYAN;
    video_put(TILE_RIDERS + RIDER_TILES + WALL_SHAPES + WEST);
    pen_ink = INK_CYAN;
    text_fill(TILE_RIDERS + RIDER_TILES + WALL_EW, PORT_COLUMNS);
}

void page_await(const char *action)
{
    phrase_begin(IN_YELLOW "> " IN_WHITE);
    phrase_add(action);
    phrase_add(IN_YELLOW " <");
    text_centred(ACTION_ROW, phrase);
    controls_flush();
    controls_await(ANY_BUTTON, FOREVER);
    audio_effect(EFFECT_SELECT);
}

/* Returns whether the item can be chosen. */
static uint8_t fetch_item(uint8_t index)
{
    memcpy(&item, menu + index, sizeof item);
    if (item.what >= MENU_OWN)
        return *item.label != '\0';
    return settings_apply(item.what);
}

static void draw_item(uint8_t index)
{
    const uint8_t usable = fetch_item(index);
    const char *before = IN_SKY "  ";
    const char *after = "  ";

    if (index == menu_cursor) {
        before = item.what >= MENU_ACTION ? IN_YELLOW "> " IN_WHITE : IN_YELLOW "< " IN_WHITE;
        after = item.what >= MENU_ACTION ? IN_YELLOW " <" : IN_YELLOW " >";
    }
    phrase_begin(before);
    if (item.what >= MENU_ACTION) {
        phrase_add(item.label);
        phrase_add(after);
        text_centred(item.row, phrase);
        return;
    }
    text_at(LABEL_COLUMN, item.row);
    pen_ink = index == menu_cursor ? INK_WHITE : INK_GREY;
    text_put(item.label);
    pen_x = PAGE_LEFT + VALUE_COLUMN;
    if (item.what >= MENU_OWN)
        phrase_add(menu_values[(uint8_t)(item.what - MENU_OWN)]);
    else if (usable)
        phrase_add(settings_text(item.what));
    else
        phrase_add(IN_GREY "-");
    text_put(phrase);
    text_fill(TILE_FLOOR, VALUE_END - 1);
    text_put(after);
}

void menu_open(const MenuItem *items, uint8_t cursor)
{
    menu = items;
    menu_cursor = cursor;
    for (item_count = 0; menu[item_count].label; ++item_count)
        draw_item(item_count);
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
    draw_item(left);
    draw_item(menu_cursor);
}

/* The cursor's item comes first, to answer the stick at once. Only a few settings move others. */
static uint8_t changed(Setting setting)
{
    uint8_t index;

    audio_effect(EFFECT_SELECT);
    draw_item(menu_cursor);
    video_show();
    if (setting <= SETTING_MODE || setting == SETTING_TEAMS)
        for (index = 0; index != item_count; ++index)
            if (menu[index].what < SETTINGS)
                draw_item(index);
    return MENU_CHANGED;
}

uint8_t menu_run(uint8_t joining)
{
    Buttons pressed;

    for (;;) {
        pressed = controls_await(0xff, FOREVER);
        if (joining && seats_join()) {
            if (pressed & BUTTON_FIRE)
                return changed(SETTING_SEAT);
            continue;
        }
        fetch_item(menu_cursor);
        if (pressed & (BUTTON_UP | BUTTON_DOWN)) {
            move_cursor(pressed & BUTTON_DOWN);
        } else if (pressed & BUTTON_SECOND) {
            return MENU_BACK;
        } else if (item.what >= MENU_OWN) {
            if ((pressed & ANY_BUTTON) || item.what < MENU_ACTION) {
                audio_effect(EFFECT_SELECT);
                return item.what;
            }
        } else {
            if (item.what < SETTING_MODE && (pressed & ANY_BUTTON))
                seats_take(item.what);
            else
                settings_step(item.what, !(pressed & BUTTON_LEFT));
            return changed(item.what);
        }
    }
}
