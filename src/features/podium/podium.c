#include "features/podium/podium.h"

#include "features/podium/awards.h"
#include "features/podium/page.h"
#include "game/layout.h"
#include "game/match.h"
#include "play/occasion.h"
#include "play/play.h"
#include "play/replay.h"
#include "play/result.h"
#include "ui/audio.h"
#include "ui/controls.h"

#include <string.h>

/* The last round's result stays for so long, unless a press cuts the second part short. */
enum { DEAF_TENTHS = 8, LINGER_TENTHS = 14 };

void ENTRY(podium_begin_evening)(void)
{
    memset(awards_matches, 0, sizeof awards_matches);
}

void ENTRY(podium_attend)(void)
{
    occasion.after_tick = awards_watch;
    occasion.await_next_round = podium_await_next_round;
}

/* The page may have taken the grid's memory. */
static void replay(void)
{
    layout_lay(match_rounds - 1);
    play_draw_arena();
    replay_show();
}

uint8_t ENTRY(podium_await_next_round)(void)
{
    awards_count_round();
    if (match_winner == ROUND_RUNNING)
        return result_await_choice();
    audio_tune(TUNE_ROUND_WON); /* the fanfare waits for the podium */
    (void)controls_await(0, DEAF_TENTHS);
    (void)controls_await(ANY_BUTTON, LINGER_TENTHS);
    while (podium_show_page(replay_is_possible()) & BUTTON_UP)
        replay();
    return 1;
}
