#include "play/result.h"

#include "game/match.h"
#include "play/occasion.h"
#include "play/pause.h"
#include "play/replay.h"
#include "play/report.h"
#include "play/seats.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/text.h"
#include "ui/view.h"

enum { DEAF_TENTHS = 2, DEAF_TENTHS_AT_MATCH_END = 15 };

/* By points, the match need not go to the side that took its last round. */
void ENTRY(result_phrase)(void)
{
    const Outcome side = match_winner == ROUND_RUNNING ? round_outcome : match_winner;

    if (side == ROUND_DRAWN) {
        phrase_begin("A DRAW");
        return;
    }
    phrase_begin(rules.teams ? IN_WHITE "TEAM " : "");
    phrase_add(rules.teams ? RIDER_NAMES[side] : seats_name(side));
    phrase_add(IN_WHITE " WINS THE ");
    phrase_add(match_winner == ROUND_RUNNING ? "ROUND" : "MATCH");
}

Tune result_jingle(void)
{
    if (match_winner != ROUND_RUNNING)
        return TUNE_MATCH_WON;
    return round_outcome == ROUND_DRAWN ? TUNE_ROUND_DRAWN : TUNE_ROUND_WON;
}

static void show_banner(void)
{
    if (!report_show())
        view_banner(phrase);
}

static Buttons offer_choices(void)
{
    Buttons choices = ANY_BUTTON | BUTTON_DOWN;

    if (replay_is_possible()) {
        choices |= BUTTON_UP;
        view_caption(IN_WHITE " FIRE" IN_SKY ":GO " IN_WHITE "UP" IN_SKY ":REPLAY " IN_WHITE
                              "DOWN" IN_SKY ":QUIT ");
    } else {
        view_caption(IN_WHITE " FIRE" IN_SKY ":GO " IN_GREY "TOO LONG TO REPLAY ");
    }
    return controls_await(choices, FOREVER);
}

void result_hold(void)
{
    controls_await(0, match_winner == ROUND_RUNNING ? DEAF_TENTHS : DEAF_TENTHS_AT_MATCH_END);
}

uint8_t result_await_choice(void)
{
    Buttons choice;

    result_hold();
    for (;;) {
        choice = offer_choices();
        if (choice & ANY_BUTTON)
            return 1;
        view_close_box();
        if (choice & BUTTON_DOWN)
            return pause_confirm_quit();
        replay_show();
        show_banner();
        controls_flush(); /* a press that came too late to cut the replay short */
    }
}

uint8_t ENTRY(result_show)(Tune jingle)
{
    occasion.draw_score();
    show_banner();
    audio_tune(jingle);
    return occasion.await_next_round();
}
