#include "features/link/screens/menu.h"

#include "features/link/protocol/pipe.h"
#include "features/link/screens/address.h"
#include "features/link/screens/choices.h"
#include "features/link/screens/match.h"
#include "features/link/screens/waiting.h"
#include "play/seats.h"
#include "records/saving.h"
#include "records/settings.h"
#include "ui/text.h"

/* The drive is used before the line is opened, because neither can share the processor. */
static uint8_t call(Role role)
{
    static PipeStatus status;

    if (!settings_apply(SETTING_SEAT))
        settings[SETTING_MODE] = MODE_CLASSIC;
    if (!link_play_is_seated())
        return NEWS_PEOPLE;
    if (role == ROLE_GUEST && link_kept[KEPT_LINE] != LINE_CABLE && !*link_address)
        return NEWS_ADDRESS;
    saving_save();
    status = pipe_open(link_kept[KEPT_SOCKET], link_kept[KEPT_BAUD]);
    if (status != PIPE_OPEN)
        return status + (NEWS_PIPE_ABSENT - PIPE_ABSENT);

    link_show_calling(role);
    link_extra_rider = link_kept[KEPT_RIDER] - 1;
    link_frame_hook = waiting_pass_frame;
    link_connect(role, link_kept[KEPT_LINE], link_address);
    link_was_cut_short = link_play();

    link_news = link_status;
    link_show_hanging_up();
    link_hang_up();
    pipe_close();
    return link_news;
}

void ENTRY(link_menu_run)(void)
{
    static uint8_t cursor, choice;

    link_address_check();
    cursor = 0;
    for (;;) {
        menu_cursor = cursor;
        choice = link_choose();
        cursor = menu_cursor;
        link_news = link_was_cut_short = 0;
        if (choice == MENU_BACK)
            return;
        if (choice == CHOICE_ADDRESS)
            link_address_edit();
        else
            link_news = call(choice - CHOICE_HOST);
    }
}
