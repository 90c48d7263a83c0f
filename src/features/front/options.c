#include "features/front/options.h"

#include "features/front/actions.h"
#include "features/front/cards/hints.h"
#include "features/front/choices.h"
#include "features/front/pickups.h"
#include "ui/audio.h"
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/repeat.h"

#include <stddef.h>

enum { BACK_ROW = 22, MANY_VALUES = 20 };

/* In the page's order. Those that choices_text() hides leave no gap. */
static const MenuItem ITEMS[] = {{"BACK", BACK_ROW, MENU_BACK},
                                 {"SPEED", MENU_FLOWS, SETTING_SPEED},
                                 {"SPEED", MENU_FLOWS, SETTING_DUEL_SPEED},
                                 {"SCORING", MENU_FLOWS, SETTING_SCORING},
                                 {"ROUNDS TO WIN", MENU_FLOWS, SETTING_WINS},
                                 {"POINTS TO WIN", MENU_FLOWS, SETTING_GOAL},
                                 {"STARTS", MENU_FLOWS, SETTING_STARTS},
                                 {"CRASHED TRAIL", MENU_FLOWS, SETTING_VANISH},
                                 {"CRASH BLAST", MENU_FLOWS, SETTING_BLAST},
                                 {"CALL ROUNDS", MENU_FLOWS, SETTING_CALL},
                                 {"FLOOR", MENU_FLOWS, SETTING_NARROW},
                                 {"BRAIN PANEL", MENU_FLOWS, SETTING_DRAWING},
                                 {"PICK-UPS", MENU_FLOWS, ACTION_PICKUPS},
                                 {"SOUND", MENU_FLOWS, SETTING_SOUND},
                                 {"MUSIC", MENU_FLOWS, SETTING_MUSIC},
                                 {NULL, 0, 0}};

/* The rules say whether it is rounds or points that are to be won. */
static void draw_items(void)
{
    settings_make_rules();
    menu_open(ITEMS, choices_text);
}

static void draw(void)
{
    page_begin("OPTIONS");
    menu_cursor = 0;
    draw_items();
}

void options_run(void)
{
    Buttons repeating = 0;
    uint8_t what;

    draw();
    while ((what = menu_press(repeat_await(repeating))) != MENU_BACK) {
        repeating = 0;
        if (what == ACTION_PICKUPS) {
            pickups_choose();
            draw();
            continue;
        }
        if (what != MENU_NOTHING) {
            if (settings_count(what) > MANY_VALUES)
                repeating = BUTTON_LEFT | BUTTON_RIGHT;
            choices_step(what);
            if (what == SETTING_SCORING)
                draw_items();
            menu_redraw(menu_cursor);
            audio_tune(TUNE_TITLE);
        }
        hints_show();
    }
}
