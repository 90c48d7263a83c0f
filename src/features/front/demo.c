#include "features/front/demo.h"

#include "game/catalogue.h"
#include "play/contest.h"
#include "play/occasion.h"
#include "play/plain.h"
#include "play/result.h"
#include "play/seats.h"
#include "records/settings.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/pace.h"
#include "ui/text.h"
#include "ui/view.h"

#include <string.h>

enum { DEMO_WINS = 2 };

void ENTRY(demo_draw_caption)(void)
{
    view_caption(IN_WHITE " DEMO ");
}

uint8_t ENTRY(demo_await_tick)(void)
{
    pace_wait();
    while (controls_next())
        if (controls_fresh)
            return 0;
    return 1;
}

uint8_t ENTRY(demo_end)(void)
{
    return 0;
}

uint8_t ENTRY(demo_await_next_round)(void)
{
    return !controls_await(0xff, RESULT_TENTHS);
}

/* The engines and effects would cover its chords and its lead, so they sound only without it. */
static void play_under_title_tune(void)
{
    audio_keeps_tune = 1;
    if (audio_music_is_on)
        audio_effects_are_on = 0;
    (void)contest_match();
    audio_keeps_tune = 0;
    settings_take_effect(SETTING_SOUND);
}

void ENTRY(demo_play)(uint8_t number)
{
    Level level;

    plain_occasion();
    occasion.draw_surroundings = demo_draw_caption;
    occasion.await_tick = demo_await_tick;
    occasion.countdown_stops = 0xff;
    occasion.pause = demo_end;
    occasion.await_next_round = demo_await_next_round;
    memset(&rules, 0, sizeof rules);
    rules.mode = number & 1 ? MODE_TURBO : MODE_CLASSIC;
    rules.speed = SPEED_FAST;
    rules.wins = DEMO_WINS;
    rules.layout = number % catalogue_count();
    rules.wide = FITS_WIDE;
    seats_clear();
    for (level = LEVELS - MAX_RIDERS; level != LEVELS; ++level)
        seats_add_computer(level);
    play_under_title_tune();
}
