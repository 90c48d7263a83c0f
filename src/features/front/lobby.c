#include "features/front/lobby.h"

#include "features/duel/duel.h"
#include "features/front/help.h"
#include "features/front/standings.h"
#include "features/gauntlet/gauntlet.h"
#include "features/link/screens/menu.h"
#include "play/contest.h"
#include "play/seats.h"
#include "records/saving.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/menu.h"
#include "ui/text.h"

#include <stddef.h>

enum { START = MENU_BACK + 1, OPTIONS, HELP, RECORDS, LINK };
enum { JOIN_ROW = 15 };

static const MenuItem LOBBY_ITEMS[] = {{"START", 3, START},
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
                                       {LINK_LABEL, 20, LINK},
                                       {"BACK", 21, MENU_BACK},
                                       {NULL, 0, 0}};

static void run_options(void)
{
    static const MenuItem ITEMS[] = {{"BACK", 21, MENU_BACK},
                                     {"SPEED", 4, SETTING_SPEED},
                                     {"ROUNDS TO WIN", 6, SETTING_WINS},
                                     {"CRASHED TRAIL", 8, SETTING_VANISH},
                                     {"CRASH BLAST", 10, SETTING_BLAST},
                                     {"FLOOR", 12, SETTING_NARROW},
                                     {"BRAIN PANEL", 14, SETTING_DRAWING},
                                     {"SOUND", 16, SETTING_SOUND},
                                     {"MUSIC", 18, SETTING_MUSIC},
                                     {NULL, 0, 0}};

    page_begin("OPTIONS");
    menu_open(ITEMS, 0);
    while (menu_run(0) == MENU_CHANGED)
        audio_tune(TUNE_TITLE);
}

/* The lines are equally long, so one covers the other. */
static void show_who_rides(void)
{
    pen_ink = INK_GREY;
    text_centred(JOIN_ROW, settings[SETTING_MODE] < MODES ? "FRIENDS JOIN WITH FIRE"
                                                          : " THIS MODE IS FOR ONE ");
}

/* Settings are saved here only when a page or a match has been left, not at each change. */
static uint8_t choose(uint8_t cursor, uint8_t save)
{
    uint8_t choice;

    page_begin("GET READY");
    show_who_rides();
    menu_open(LOBBY_ITEMS, cursor);
    if (save)
        saving_save();
    audio_tune(TUNE_TITLE);
    while ((choice = menu_run(1)) == MENU_CHANGED)
        if (LOBBY_ITEMS[menu_cursor].what == SETTING_MODE)
            show_who_rides();
    return choice;
}

void lobby_run(void)
{
    uint8_t choice = HELP;
    uint8_t cursor = 0;

    seats_open();
    for (;;) {
        choice = choose(cursor, choice == START || choice == OPTIONS || choice == LINK);
        cursor = menu_cursor;
        switch (choice) {
        case START:
            if (settings[SETTING_MODE] == MODE_GAUNTLET)
                gauntlet_play();
            else if (settings[SETTING_MODE] == MODE_DUEL)
                duel_play();
            else
                contest_play();
            break;
        case OPTIONS:
            run_options();
            break;
        case HELP:
            help_show();
            break;
        case RECORDS:
            standings_show();
            break;
        case LINK:
            link_menu_run();
            break;
        default:
            saving_save();
            return;
        }
    }
}
