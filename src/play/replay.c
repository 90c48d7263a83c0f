#include "play/replay.h"

#include "game/match.h"
#include "game/recording.h"
#include "play/play.h"
#include "play/referee.h"
#include "play/scorebar.h"
#include "ui/controls.h"
#include "ui/pace.h"
#include "ui/text.h"
#include "ui/view.h"

enum { SHOWN_TICKS = 24, SLOWING = 2 };

uint8_t replay_is_possible(void)
{
    return round_ticks <= recording_limit();
}

static void skip_to(uint16_t tick)
{
    while (round_ticks < tick) {
        recording_recall();
        round_tick();
    }
    play_draw_arena();
}

static uint8_t is_cut_short(void)
{
    while (controls_next())
        if (controls_fresh & ANY_BUTTON)
            return 1;
    return 0;
}

void replay_show(void)
{
    const uint16_t end = round_ticks;
    const Outcome outcome = round_outcome;

    view_caption(IN_WHITE " REWINDING ");
    video_show();
    --match_rounds; /* it has been scored */
    match_begin_round();
    ++match_rounds;
    skip_to(end > SHOWN_TICKS ? end - SHOWN_TICKS : 0);
    view_caption(IN_WHITE " REPLAY ");
    scorebar_draw_energy();
    video_show();
    pace_begin(pace_tick_frames() * SLOWING);
    while (round_ticks != end) {
        pace_wait();
        if (is_cut_short()) {
            skip_to(end);
        } else {
            recording_recall();
            play_tick();
        }
    }
    referee_tell(ROUND_BEGINS);
    if (round_outcome == ROUND_RUNNING)
        referee_award(outcome);
    play_aftermath();
}
