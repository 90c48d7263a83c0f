#include "features/front/pickups.h"

#include "records/settings.h"
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/text.h"

#include <stddef.h>

enum { FIRST_ROW = 3, PITCH = 4, MODE_ROW = 13 };

static const MenuItem ITEMS[] = {{"BACK", 23, MENU_BACK},
                                 {" SHOT", FIRST_ROW, SETTING_PICKUP},
                                 {" GHOST", FIRST_ROW + PITCH, SETTING_PICKUP + 1},
                                 {" BOMB", FIRST_ROW + 2 * PITCH, SETTING_PICKUP + 2},
                                 {" BURST", FIRST_ROW + 3 * PITCH, SETTING_PICKUP + 3},
                                 {" SLOW", FIRST_ROW + 4 * PITCH, SETTING_PICKUP + 4},
                                 {NULL, 0, 0}};

static const char *value_of(uint8_t what)
{
    return what != MENU_BACK && settings[what] ? "ON" : "OFF";
}

static void draw_pictures(void)
{
    static const Ink INK_OF[PICKUP_SWITCHES] = {PICKUP_INKS};
    static const char USES[] = "OPENS THE FIRST WALL AHEAD\n"
                               "PASSES THROUGH ONE WALL\n"
                               "CLEARS THE WALLS ROUND YOU\n"
                               "DOUBLE SPEED, UP TO A WALL\n"
                               "HALVES YOUR RIVALS' SPEED";
    uint8_t kind;

    pen_y = FIRST_ROW;
    for (kind = 0; kind != PICKUP_SWITCHES; ++kind) {
        pen_x = PAGE_LEFT;
        pen_ink = INK_OF[kind];
        video_put(TILE_PICKUP + kind);
        ++pen_x;
        pen_y += PITCH / 2;
        pen_ink = INK_SKY;
        text_put(text_line(USES, kind));
        pen_y += PITCH / 2;
    }
}

void ENTRY(pickups_choose)(void)
{
    uint8_t what;

    page_begin("PICK-UPS");
    draw_pictures();
    menu_cursor = 0;
    menu_open(ITEMS, value_of);
    while ((what = menu_run()) != MENU_BACK) {
        settings[what] = !settings[what];
        menu_redraw(menu_cursor);
    }
}

void ENTRY(pickups_help)(void)
{
    text_centred(MODE_ROW, "WALLS HAVE GAPS. RIDE OVER A\n\n"
                           "PICK-UP, AND FIRE USES IT.\n\n"
                           "CRASHED? RIDE THE BORDER: FIRE\n\n"
                           "THROWS A BLOCK, FIRE DROPS IT.");
    page_await("NEXT");
    pickups_choose();
}
