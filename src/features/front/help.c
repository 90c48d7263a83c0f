#include "features/front/help.h"

#include "features/front/choices.h"
#include "features/front/pickups.h"
#include "ui/page.h"
#include "ui/text.h"

static const char *const MODE_HELP[MODE_DUEL + 1] = {"HIT A WALL AND YOU ARE OUT.\n"
                                                     "THE LAST RIDER MOVING, OR THE\n"
                                                     "LAST TEAM, TAKES THE ROUND.",

                                                     "HOLD FIRE FOR DOUBLE SPEED.\n"
                                                     "FIRE AND BACK, OR BUTTON 2,\n"
                                                     "TELEPORTS 4 CELLS, OVER WALLS.\n"
                                                     "BOTH USE ENERGY. IT REFILLS.",

                                                     "TWO RIDERS, A SMALL FLOOR, AND\n"
                                                     "WALLS OF ONLY 16 CELLS.\n"
                                                     "CUT YOUR RIVAL OFF.",

                                                     "RIDE ALONE THROUGH 12 STAGES.\n"
                                                     "A CRASH COSTS A LIFE; EVERY\n"
                                                     "THIRD STAGE GIVES ONE. RIVALS\n"
                                                     "THAT HIT YOUR WALL SCORE MORE.",

                                                     "ONE RIVAL, A SQUARE FLOOR.\n"
                                                     "FLAT AND DEEP ARE BRAINS:\n"
                                                     "WATCH THEM THINK, AND PAUSE\n"
                                                     "TO LOOK INSIDE."};

void ENTRY(help_show)(void)
{
    page_begin("HELP");
    text_centred(4, IN_ORANGE "CONTROLS\n\n" IN_SKY "PUSH THE WAY YOU WANT TO GO.\n"
                              "YOU CANNOT STOP OR REVERSE.\n" PORT_HELP_PADS "\n\n"
                              "PAUSE: " IN_WHITE PORT_HELP_PAUSE IN_SKY "\n"
                              "OR, OUTSIDE TURBO, HOLD FIRE.");
    phrase_begin(IN_CYAN);
    phrase_add(choices_text(SETTING_MODE));
    text_centred(14, phrase);
    pen_ink = INK_SKY;
    if (settings[SETTING_MODE] == MODE_ARCADE) {
        pickups_help();
        return;
    }
    text_centred(16, MODE_HELP[settings[SETTING_MODE]]);
    page_await("BACK");
}
