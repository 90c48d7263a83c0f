#include "features/front/lobby.h"

#include "features/front/cards/cards.h"
#include "features/front/cards/hints.h"
#include "features/front/cards/layout.h"
#include "features/front/choices.h"
#include "features/front/help.h"
#include "features/front/options.h"
#include "features/front/seating.h"
#include "features/front/standings.h"
#include "play/seats.h"
#include "records/saving.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"

#include <stddef.h>

enum { JOIN_ROW = 16, FIRST_SEAT_ITEM = 5 };

/*
 * The settings stand together. With cards, the seats and the actions have places of their own: see
 * cards/layout.c.
 */
static const MenuItem ITEMS[] = {{"START", 3, LOBBY_START},
                                 {"MODE", 5, SETTING_MODE},
                                 {"ARENA", 7, SETTING_ARENA},
                                 {"RIVAL", 8, SETTING_RIVAL},
                                 {"SIDES", 9, SETTING_TEAMS},
                                 {IN_ORANGE "ORANGE", 11, SETTING_SEAT},
                                 {IN_CYAN "CYAN", 12, SETTING_SEAT + 1},
                                 {IN_GREEN "GREEN", 13, SETTING_SEAT + 2},
                                 {IN_VIOLET "VIOLET", 14, SETTING_SEAT + 3},
                                 {"OPTIONS", 18, ACTION_OPTIONS},
                                 {"HELP", 19, ACTION_HELP},
                                 {"RECORDS", 20, ACTION_RECORDS},
                                 {"EDITOR", 17, LOBBY_EDITOR},
                                 {"LINK", 21, LOBBY_LINK},
                                 {"BACK", 22, MENU_BACK},
                                 {NULL, 0, 0}};

static LobbyChoice choice;   /* the last */
static uint8_t cursor;       /* where that was made */
static uint8_t steering_pad; /* the last to have pushed its stick, or NO_PAD */
static uint8_t asked_before; /* seating_asked, before this press */

static void show_surroundings(void)
{
    if (!layout_begin_picture())
        page_notice(JOIN_ROW, settings_apply(SETTING_SEAT) ? IN_GREY "FRIENDS JOIN WITH FIRE" : "");
}

/* The cursor's item comes first, to answer the stick at once. */
static void show_change(Setting setting)
{
    uint8_t index = 0;

    menu_redraw(menu_cursor);
    video_show();
    if (setting != SETTING_ARENA) {
        do
            menu_redraw(++index);
        while (menu_item.what < SETTINGS);
    }
    if (setting == SETTING_MODE || setting == SETTING_ARENA)
        show_surroundings();
}

/*
 * Answers the presses that come and go with a seat, and returns whether this was one. A friend's
 * fire chooses nothing until that friend has moved the cursor, so an eager one only joins.
 */
static uint8_t answer_friend(void)
{
    if (seating_is_stranger()) {
        if (controls_fresh & BUTTON_FIRE) {
            audio_effect(EFFECT_SELECT);
            steering_pad = NO_PAD;
            menu_redraw((uint8_t)(seating_join() + FIRST_SEAT_ITEM));
        }
        return 1;
    }
    if (!(controls_fresh & ANY_BUTTON))
        steering_pad = pad_number;
    if (pad_number == leading_pad)
        return 0;
    if (controls_fresh & BUTTON_SECOND) {
        seating_leave();
        show_change(SETTING_SEAT);
        return 1;
    }
    if (pad_number == steering_pad)
        return 0;
    hints_show_leader();
    return 1;
}

/* A person leaves at the second push, once the row has asked. */
static void change_seat(uint8_t which)
{
    const uint8_t seat = which;

    if (controls_fresh & ANY_BUTTON) {
        cards_answer_fire(seat);
        seating_take(seat);
    } else if (joined_pad[seat] == NO_PAD) {
        choices_step(seat);
    } else if (seat == asked_before) {
        joined_pad[seat] = NO_PAD;
    } else {
        seating_asked = seat;
    }
}

static uint8_t await_action(void)
{
    uint8_t what;

    for (;;) {
        if (!layout_await_press())
            (void)controls_await(0xff, FOREVER);
        if (answer_friend())
            continue;
        asked_before = seating_asked;
        seating_asked = NO_SEAT;
        what = menu_press(controls_fresh);
        if (what == MENU_NOTHING) {
            layout_answer();
            continue;
        }
        if (what >= MENU_ACTION)
            return what;
        if (what < SETTING_MODE)
            change_seat(what);
        else
            choices_step(what);
        show_change(what);
    }
}

/* Settings are saved only when a page or a match has been left, not at each change. */
static void draw(void)
{
    page_begin("GET READY");
    steering_pad = NO_PAD;
    seating_asked = NO_SEAT;
    menu_cursor = cursor;
    layout_begin();
    menu_painter = layout_draw_item;
    menu_open(ITEMS, choices_text);
    if (choice != MENU_BACK && choice <= ACTION_OPTIONS) {
        saving_save();
        layout_restore_hint();
    }
    show_surroundings();
    audio_tune(TUNE_TITLE);
}

LobbyChoice ENTRY(lobby_choose)(LobbyChoice after)
{
    choice = after;
    if (choice == MENU_BACK) {
        seating_open();
        cursor = 0;
    }
    for (;;) {
        draw();
        choice = await_action();
        cursor = menu_cursor;
        menu_painter = NULL;
        if (choice == ACTION_OPTIONS)
            options_run();
        else if (choice == ACTION_HELP)
            help_show();
        else if (choice == ACTION_RECORDS)
            standings_show();
        else
            break;
    }
    if (choice == MENU_BACK)
        saving_save();
    return choice;
}
