#include "features/link/screens/menu.h"
#include "features/link/protocol/link.h"
#include "features/link/protocol/pipe.h"
#include "features/link/screens/address.h"
#include "features/link/screens/match.h"
#include "features/link/screens/waiting.h"
#include "play/seats.h"
#include "records/saving.h"
#include "records/settings.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/text.h"

#include <stddef.h>

/* The first bytes of records.link, in the records' format. */
enum { KEPT_LINE, KEPT_BAUD, KEPT_SOCKET, KEPT_RIDER };
#define kept records.link

enum { HOST = MENU_BACK + 1, JOIN, ADDRESS };
enum { ADDRESS_ROW = 17, NEWS_ROW = 21 };

/* What there is to tell: a LinkStatus, or one of these. */
enum { NEWS_ABSENT = LINK_STATUSES, NEWS_TAKEN, NEWS_PEOPLE, NEWS_ADDRESS };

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

static uint8_t news;
static uint8_t cut_short;
static uint8_t choice;

static const uint8_t VALUE_COUNTS[LINK_SETTINGS] = {LINES, BAUDS, PORT_LINK_SOCKET_COUNT, LEVELS + 1};

/* A value that is out of range goes back to the first. */
static const char *value_of(uint8_t what)
{
    static const char *const NAMES[LINK_SETTINGS] = {
        "CABLE\nHAYES\nZIMODEM", PORT_LINK_BAUDS, PORT_LINK_SOCKETS, "NOBODY"};
    const uint8_t at = what;

    if (at >= LINK_SETTINGS)
        return "";
    if (kept[at] >= VALUE_COUNTS[at])
        kept[at] = 0;
    if (at == KEPT_RIDER && kept[KEPT_RIDER])
        return text_line(LEVEL_NAMES, kept[KEPT_RIDER] - 1);
    return text_line(NAMES[at], kept[at]);
}

static void begin_page(void)
{
    page_begin("LINK");
    pen_ink = INK_YELLOW;
    phrase_begin(text_line(NEWS, news));
    text_centred(NEWS_ROW, phrase);
    if (cut_short)
        text_centred(NEWS_ROW + 2, IN_GREY "THE MATCH DOES NOT COUNT");
    audio_tune(TUNE_TITLE);
}

static void choose(void)
{
    static const MenuItem ITEMS[] = {{"HOST", 4, HOST},
                                     {"JOIN", 6, JOIN},
                                     {"LINE", 8, KEPT_LINE},
                                     {"BAUD", 10, KEPT_BAUD},
                                     {PORT_LINK_SOCKET_LABEL, 12, KEPT_SOCKET},
                                     {"EXTRA RIDER", 14, KEPT_RIDER},
                                     {"ADDRESS", ADDRESS_ROW - 1, ADDRESS},
                                     {"BACK", 19, MENU_BACK},
                                     {NULL, 0, 0}};
    static uint8_t value;

    begin_page();
    pen_ink = INK_GREY;
    text_centred(ADDRESS_ROW, link_address);
    controls_flush();
    for (;;) {
        menu_open(ITEMS, value_of);
        choice = menu_run();
        if (choice >= LINK_SETTINGS)
            return;
        value = kept[choice];
        if (!(controls_fresh & BUTTON_LEFT))
            ++value;
        else if (value)
            --value;
        else
            value = VALUE_COUNTS[choice] - 1;
        kept[choice] = value;
    }
}

/* The drive is used before the line is opened, because neither can share the processor. */
static uint8_t call(Role role)
{
    static PipeStatus status;

    if (!settings_apply(SETTING_SEAT))
        settings[SETTING_MODE] = MODE_CLASSIC;
    if (!link_play_is_seated())
        return NEWS_PEOPLE;
    if (role == ROLE_GUEST && kept[KEPT_LINE] != LINE_CABLE && !*link_address)
        return NEWS_ADDRESS;
    saving_save();
    status = pipe_open(kept[KEPT_SOCKET], kept[KEPT_BAUD]);
    if (status != PIPE_OPEN)
        return status + (NEWS_ABSENT - PIPE_ABSENT);

    waiting_show_page(role == ROLE_HOST ? IN_WHITE "WAITING FOR A GUEST"
                                        : IN_WHITE "CALLING THE HOST");
    link_extra_rider = kept[KEPT_RIDER] - 1;
    link_frame_hook = waiting_pass_frame;
    link_connect(role, kept[KEPT_LINE], link_address);
    cut_short = link_play();

    news = link_status;
    begin_page();
    text_centred(9, IN_WHITE "HANGING UP");
    video_show();
    link_hang_up();
    pipe_close();
    return news;
}

void ENTRY(link_menu_run)(void)
{
    static uint8_t cursor;

    link_address_check();
    cursor = news = cut_short = 0;
    for (;;) {
        menu_cursor = cursor;
        choose();
        cursor = menu_cursor;
        news = cut_short = 0;
        if (choice == MENU_BACK)
            return;
        if (choice == ADDRESS)
            link_address_edit();
        else
            news = call(choice - HOST);
    }
}
