#include "features/link/screens/match.h"

#include "features/link/protocol/link.h"
#include "features/link/screens/rounds.h"
#include "features/link/screens/waiting.h"
#include "game/catalogue.h"
#include "game/match.h"
#include "game/mode.h"
#include "play/contest.h"
#include "play/referee.h"
#include "play/seats.h"
#include "play/summary.h"
#include "records/settings.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"

#include <stddef.h>
#include <string.h>

enum {
    LINK_KILOCYCLES = 20, /* of each tick, which the computer riders must leave alone */
    TERMS_TENTHS = 30
};

static uint8_t pads[MAX_RIDERS];
static uint8_t people;
static uint8_t person, seat;

uint8_t link_play_is_seated(void)
{
    settings_make_rules();
    seats_fill();
    people = 0;
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        person = riding_pad[seat];
        pads[people] = person;
        if (person != NO_PAD)
            ++people;
    }
    return (uint8_t)(people - 1) < LINK_MAX_PEOPLE;
}

/* Keeps the line going under the shared screens, and backs out of them if it ends in a match. */
static Buttons tend_link(void)
{
    link_poll();
    return link_status && match_winner == ROUND_RUNNING ? BUTTON_SECOND | BUTTON_LINK_CLOSED : 0;
}

static void show_terms(void)
{
    page_begin("LINKED");
    phrase_begin(IN_WHITE);
    phrase_add(text_line(MODE_NAMES, rules.mode));
    phrase_add(IN_SKY " ON " IN_WHITE);
    catalogue_read_name(rules.layout);
    phrase_add(catalogue_name);
    text_centred(6, phrase);
    for (seat = 0; seat != rules.riders; ++seat) {
        text_at(7, (uint8_t)(seat * 2 + 9));
        text_put(RIDER_NAMES[seat]);
        pen_x = PAGE_LEFT + 16;
        pen_ink = riding_pad[seat] == NO_PAD ? INK_GREY : INK_WHITE;
        text_put(seats_rider_text(seat));
    }
    phrase_begin(IN_SKY "INPUT DELAY " IN_WHITE);
    phrase_add_number(link_delay);
    phrase_add(link_delay == 1 ? " TICK" : " TICKS");
    text_centred(19, phrase);
    controls_await(BUTTON_SECOND, TERMS_TENTHS);
}

/* Returns whether a match has begun. */
static uint8_t agree(void)
{
    waiting_show_page(IN_WHITE "WAITING FOR THE OTHER SIDE");
    link_play_is_seated();
    match_seed = controls_seed;
    link_agree(people);
    if (link_status || (rules.mode == MODE_ARCADE && !mode_fetch()))
        return 0;
    /* An earlier match's Arcade may have covered the rooms, and a load would wipe a laid arena. */
    referee_tell(ROUND_RESUMES);
    memset(riding_pad, NO_PAD, sizeof riding_pad);
    for (person = 0; person != people; ++person) {
        seat = link_near_seat[person];
        riding_pad[seat] = pads[person];
    }
    show_terms();
    return !link_status;
}

uint8_t link_play(void)
{
    static uint8_t is_cut_short;

    link_occasion();
    ai_reserve = LINK_KILOCYCLES;
    controls_idle_hook = tend_link;
    catalogue_is_linked = 1;
    is_cut_short = 0;
    while (!link_status) {
        if (!agree())
            break;
        contest_play_out();
        is_cut_short = match_winner == ROUND_RUNNING;
        if (is_cut_short)
            break;
        summary_draw();
        if (!summary_offer_rematch(FOREVER))
            break;
    }
    link_end(LINK_QUIT);
    controls_idle_hook = NULL;
    ai_reserve = catalogue_is_linked = 0;
    return is_cut_short;
}
