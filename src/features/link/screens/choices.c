#include "features/link/screens/choices.h"

#include "features/link/protocol/pipe.h"
#include "features/link/screens/address.h"
#include "features/link/screens/waiting.h"
#include "records/settings.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"

#include <stddef.h>

enum { ADDRESS_ROW = 17, NEWS_ROW = 21 };

uint8_t link_news;
uint8_t link_was_cut_short;

static const char NEWS[] = "\n"
                           "\n"
                           "THE OTHER SIDE HAS LEFT\n"
                           "THE LINE WAS LOST\n"
                           "THE TWO GAMES FELL OUT OF STEP\n"
                           "THE OTHER GAME IS ANOTHER VERSION\n"
                           "THE TWO GAMES HAVE DIFFERENT ARENAS\n"
                           "THE GUEST'S GAME LACKS THESE RULES\n"
                           "THE OTHER SIDE MAKES NO SENSE\n"
                           "ONE SIDE MUST HOST AND ONE JOIN\n"
                           "NO MODEM ANSWERS AT THIS BAUD\n"
                           "NOBODY ANSWERS AT THAT ADDRESS\n"
                           "NO SERIAL CARTRIDGE IS THERE\n"
                           "THE GAME'S OWN CARTRIDGE IS THERE\n"
                           "A SIDE IS ONE OR TWO PEOPLE\n"
                           "ENTER THE HOST'S ADDRESS FIRST";

static const uint8_t VALUE_COUNTS[LINK_SETTINGS] = {LINES, BAUDS, PORT_LINK_SOCKET_COUNT,
                                                    LEVELS + 1};

/* A value that is out of range goes back to the first. */
static const char *value_of(uint8_t what)
{
    static const char *const NAMES[LINK_SETTINGS] = {"CABLE\nHAYES\nZIMODEM", PORT_LINK_BAUDS,
                                                     PORT_LINK_SOCKETS, "NOBODY"};
    const uint8_t at = what;

    if (at >= LINK_SETTINGS)
        return "";
    if (link_kept[at] >= VALUE_COUNTS[at])
        link_kept[at] = 0;
    if (at == KEPT_RIDER && link_kept[KEPT_RIDER])
        return text_line(LEVEL_NAMES, link_kept[KEPT_RIDER] - 1);
    return text_line(NAMES[at], link_kept[at]);
}

static void begin_page(void)
{
    page_begin("LINK");
    pen_ink = INK_YELLOW;
    phrase_begin(text_line(NEWS, link_news));
    text_centred(NEWS_ROW, phrase);
    if (link_was_cut_short)
        text_centred(NEWS_ROW + 2, IN_GREY "THE MATCH DOES NOT COUNT");
    audio_tune(TUNE_TITLE);
}

void ENTRY(link_show_calling)(Role role)
{
    waiting_show_page(role == ROLE_HOST ? IN_WHITE "WAITING FOR A GUEST"
                                        : IN_WHITE "CALLING THE HOST");
}

void ENTRY(link_show_hanging_up)(void)
{
    begin_page();
    text_centred(9, IN_WHITE "HANGING UP");
    video_show();
}

uint8_t ENTRY(link_choose)(void)
{
    static const MenuItem ITEMS[] = {{"HOST", 4, CHOICE_HOST},
                                     {"JOIN", 6, CHOICE_JOIN},
                                     {"LINE", 8, KEPT_LINE},
                                     {"BAUD", 10, KEPT_BAUD},
                                     {PORT_LINK_SOCKET_LABEL, 12, KEPT_SOCKET},
                                     {"EXTRA RIDER", 14, KEPT_RIDER},
                                     {"ADDRESS", ADDRESS_ROW - 1, CHOICE_ADDRESS},
                                     {"BACK", 19, MENU_BACK},
                                     {NULL, 0, 0}};
    static uint8_t choice, value;

    begin_page();
    pen_ink = INK_GREY;
    text_centred(ADDRESS_ROW, link_address);
    controls_flush();
    for (;;) {
        menu_open(ITEMS, value_of);
        choice = menu_run();
        if (choice >= LINK_SETTINGS)
            return choice;
        value = link_kept[choice];
        if (!(controls_fresh & BUTTON_LEFT))
            ++value;
        else if (value)
            --value;
        else
            value = VALUE_COUNTS[choice] - 1;
        link_kept[choice] = value;
    }
}
