#include "features/front/help.h"

#include "features/front/pickups.h"
#include "records/settings.h"
#include "ui/page.h"
#include "ui/text.h"

/* clang-format off */
static const char *const MODE_HELP[MODE_DUEL + 1] = {
    "HIT A WALL AND YOU ARE OUT.\n\n"
    "THE LAST RIDER MOVING, OR THE\n\n"
    "LAST TEAM, TAKES THE ROUND.",

    "HOLD FIRE FOR DOUBLE SPEED.\n\n"
    "FIRE AND BACK, OR BUTTON 2,\n\n"
    "TELEPORTS 4 CELLS, OVER WALLS.\n\n"
    "BOTH USE ENERGY. IT REFILLS.",

    "TWO RIDERS, A SMALL FLOOR,\n\n"
    "AND WALLS OF ONLY 16 CELLS.",

    "RIDE ALONE THROUGH 12 STAGES.\n\n"
    "A CRASH COSTS A LIFE. EVERY\n\n"
    "THIRD STAGE GIVES ONE. RIVALS\n\n"
    "THAT HIT YOUR WALL SCORE MORE.",

    "FLAT AND DEEP ARE BRAINS:\n\n"
    "WATCH THEM THINK, AND PAUSE\n\n"
    "TO LOOK INSIDE."};
/* clang-format on */

void ENTRY(help_show)(void)
{
    page_begin("CONTROLS AND RULES");
    text_centred(3, IN_SKY "PUSH THE WAY TO GO. NO BRAKES.\n\n" PORT_HELP_PADS "\n\n"
                           "PAUSE: " IN_WHITE PORT_HELP_PAUSE IN_SKY "\n\n"
                           "OR, OUTSIDE TURBO, HOLD FIRE.");
    phrase_begin(IN_CYAN);
    phrase_add(text_line(MODE_NAMES, settings[SETTING_MODE]));
    text_centred(11, phrase);
    pen_ink = INK_SKY;
    if (settings[SETTING_MODE] == MODE_ARCADE) {
        pickups_help();
        return;
    }
    text_centred(13, MODE_HELP[settings[SETTING_MODE]]);
    page_await("BACK");
}
