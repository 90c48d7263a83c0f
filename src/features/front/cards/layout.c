#include "features/front/cards/layout.h"

#include "features/front/actions.h"
#include "features/front/cards/cards.h"
#include "features/front/cards/hints.h"
#include "features/front/cards/picture.h"
#include "features/front/cards/places.h"
#include "ui/controls.h"
#include "ui/text.h"

enum {
    LABEL_LEFT = 1,
    VALUE_LEFT = 7,
    ACTION_WIDTH = 9,
    RIGHT = LEFT_END + ACTION_WIDTH,
    ACTION_PLACES = 6
};

/* The places of the actions after START, in their order: on a narrow screen, then on a wide one. */
static const uint8_t ACTION_LEFT[2][ACTION_PLACES] = {
    {LEFT_END, LEFT_END, LEFT_END, LEFT_END, LEFT_END - ACTION_WIDTH},
    {LEFT_END, RIGHT, LEFT_END, RIGHT, LEFT_END, RIGHT}};
static const uint8_t ACTION_ROW[2][ACTION_PLACES] = {{3, 5, 7, 9, 3}, {5, 5, 7, 7, 9, 9}};

static void draw_setting(void)
{
    if (menu_item.what == SETTING_RIVAL) {
        if (!menu_value)
            return;
        --pen_y; /* no mode has an ARENA too */
    }
    if (menu_value) {
        pen_ink = menu_has_cursor ? INK_WHITE : INK_GREY;
        text_put(menu_item.label);
        pen_x = VALUE_LEFT;
        text_put(menu_has_cursor ? IN_YELLOW "< " IN_WHITE : IN_SKY "  ");
        text_put(menu_value);
        if (menu_has_cursor)
            text_put(IN_YELLOW " >");
    }
    text_fill(TILE_FLOOR, LEFT_END);
}

/* An action keeps the place that it got when it was first drawn. */
static void draw_action(void)
{
    static uint8_t placed[ACTION_PLACES];
    static uint8_t count;
    const uint8_t what = menu_item.what;
    uint8_t place = 0;

    if (what == LOBBY_START) {
        text_put(menu_has_cursor ? IN_YELLOW "> " IN_WHITE "START" IN_YELLOW " <"
                                 : IN_SKY "  START  ");
        return;
    }
    while (place != count && placed[place] != what)
        ++place;
    if (place == count) {
        placed[place] = what;
        ++count;
    }
    pen_x = ACTION_LEFT[FITS_WIDE][place];
    pen_y = ACTION_ROW[FITS_WIDE][place];
    text_put(menu_has_cursor ? IN_YELLOW ">" IN_WHITE : IN_SKY " ");
    text_put(menu_item.label);
    text_put(menu_has_cursor ? IN_YELLOW "<" : " ");
}

uint8_t ENTRY(layout_draw_item)(void)
{
    const uint8_t what = menu_item.what;

    pen_x = LABEL_LEFT;
    if (what < SETTING_MODE)
        cards_draw();
    else if (what < MENU_ACTION)
        draw_setting();
    else if (menu_value)
        draw_action();
    if (menu_has_cursor)
        hints_show();
    return 1;
}

void ENTRY(layout_begin)(void)
{
    cards_forget();
}

uint8_t ENTRY(layout_begin_picture)(void)
{
    picture_begin();
    return 1;
}

uint8_t ENTRY(layout_await_press)(void)
{
    video_show();
    while (!controls_poll())
        picture_continue();
    return 1;
}

void ENTRY(layout_restore_hint)(void)
{
    if (records_status < STORAGE_NONE)
        menu_redraw(menu_cursor);
}

void ENTRY(layout_answer)(void)
{
    if (controls_fresh & (BUTTON_LEFT | BUTTON_RIGHT))
        menu_move(controls_fresh & BUTTON_RIGHT, MENU_ACTION);
}
