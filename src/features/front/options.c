#include "features/front/options.h"

#include "features/front/choices.h"
#include "ui/audio.h"
#include "ui/menu.h"
#include "ui/page.h"

#include <stddef.h>

static const char *value_of(uint8_t what)
{
    if (what == MENU_BACK)
        return "";
    return choices_text(what);
}

void options_run(void)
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
    uint8_t what;

    page_begin("OPTIONS");
    menu_cursor = 0;
    menu_open(ITEMS, value_of);
    while ((what = menu_run()) != MENU_BACK) {
        choices_step(what);
        menu_redraw(menu_cursor);
        audio_tune(TUNE_TITLE);
    }
}
