#include "features/front/lobby.h"

#include "features/front/choices.h"
#include "features/front/help.h"
#include "features/front/options.h"
#include "features/front/seating.h"
#include "features/front/standings.h"
#include "present.h"
#include "records/saving.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"

#include <stddef.h>

enum { OPTIONS = LOBBY_CHOICES_END, HELP, RECORDS };
enum { JOIN_ROW = 15 };

static const MenuItem ITEMS[] = {{"START", 3, LOBBY_START},
                                 {"MODE", 5, SETTING_MODE},
                                 {"RIVAL", 6, SETTING_RIVAL},
                                 {"ARENA", 7, SETTING_ARENA},
                                 {"SIDES", 8, SETTING_TEAMS},
                                 {IN_ORANGE "ORANGE", 10, SETTING_SEAT},
                                 {IN_CYAN "CYAN", 11, SETTING_SEAT + 1},
                                 {IN_GREEN "GREEN", 12, SETTING_SEAT + 2},
                                 {IN_VIOLET "VIOLET", 13, SETTING_SEAT + 3},
                                 {"OPTIONS", 17, OPTIONS},
                                 {"HELP", 18, HELP},
                                 {"RECORDS", 19, RECORDS},
                                 {"LINK", 20, LOBBY_LINK},
                                 {"BACK", 21, MENU_BACK},
                                 {NULL, 0, 0}};

/* The lines are equally long, so one covers the other. */
static void show_who_rides(void)
{
    pen_ink = INK_GREY;
    text_centred(JOIN_ROW, settings[SETTING_MODE] < MODES ? "FRIENDS JOIN WITH FIRE"
                                                          : " THIS MODE IS FOR ONE ");
}

static const char *value_of(uint8_t what)
{
    if (what < SETTINGS)
        return choices_text(what);
    return what == LOBBY_LINK && !has_link ? NULL : "";
}

/* The cursor's item comes first, to answer the stick at once. Only a few settings move others. */
static void show_change(Setting setting)
{
    uint8_t index;

    menu_redraw(menu_cursor);
    video_show();
    if (setting <= SETTING_MODE || setting == SETTING_TEAMS)
        for (index = 0; ITEMS[index].label; ++index)
            if (ITEMS[index].what < SETTINGS)
                menu_redraw(index);
    if (setting == SETTING_MODE)
        show_who_rides();
}

/* Fire on a new pad seats it, and fire on a seat's row moves the person there. */
static uint8_t await_action(void)
{
    Buttons pressed;
    uint8_t what;

    for (;;) {
        pressed = controls_await(0xff, FOREVER);
        if (seating_is_stranger()) {
            if (pressed & BUTTON_FIRE) {
                audio_effect(EFFECT_SELECT);
                seating_join();
                show_change(SETTING_SEAT);
            }
            continue;
        }
        what = menu_press(pressed);
        if (what == MENU_NOTHING)
            continue;
        if (what >= MENU_ACTION)
            return what;
        if (what < SETTING_MODE && (pressed & ANY_BUTTON))
            seating_take(what);
        else
            choices_step(what);
        show_change(what);
    }
}

/* Settings are saved only when a page or a match has been left, not at each change. */
static void draw(LobbyChoice after)
{
    const LobbyChoice last = after;

    page_begin("GET READY");
    show_who_rides();
    menu_cursor = 0;
    while (last != MENU_BACK && ITEMS[menu_cursor].what != last)
        ++menu_cursor;
    menu_open(ITEMS, value_of);
    if (last != MENU_BACK && last < HELP)
        saving_save();
    audio_tune(TUNE_TITLE);
}

LobbyChoice ENTRY(lobby_choose)(LobbyChoice after)
{
    LobbyChoice choice = after;

    if (choice == MENU_BACK)
        seating_open();
    for (;;) {
        draw(choice);
        choice = await_action();
        if (choice == OPTIONS)
            options_run();
        else if (choice == HELP)
            help_show();
        else if (choice == RECORDS)
            standings_show();
        else
            break;
    }
    if (choice == MENU_BACK)
        saving_save();
    return choice;
}
