#include "play/pause.h"

#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/menu.h"
#include "ui/text.h"
#include "ui/view.h"

#include <stddef.h>

enum { QUIT = MENU_BACK + 1, BOX_ROW = 8 };

static uint8_t ask(const char *heading)
{
    static const MenuItem ITEMS[] = {
        {"RESUME", BOX_ROW + 4, MENU_BACK}, {"QUIT", BOX_ROW + 6, QUIT}, {NULL, 0, 0}};

    audio_stop();
    pen_ink = INK_WHITE;
    view_box(BOX_ROW, 16, 9);
    text_centred(BOX_ROW + 2, heading);
    menu_open(ITEMS, NULL);
    /* The others were still steering. If they leave the cursor on QUIT, pause resumes even so. */
    controls_flush();
    controls_guard(1);
    if (menu_run() == QUIT && !(controls_fresh & BUTTON_PAUSE))
        return 0;
    view_close_box();
    return 1;
}

uint8_t pause_show(void)
{
    menu_cursor = 0;
    return ask("PAUSED");
}

uint8_t pause_confirm_quit(void)
{
    menu_cursor = 1;
    return ask("END MATCH?");
}
