#include "play/play.h"

#include "game/grid.h"
#include "game/match.h"
#include "game/mode.h"
#include "game/recording.h"
#include "game/wrecks.h"
#include "play/countdown.h"
#include "play/more_tunes.h"
#include "play/occasion.h"
#include "play/referee.h"
#include "play/scorebar.h"
#include "play/steering.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/explosions.h"
#include "ui/motion.h"
#include "ui/pace.h"
#include "ui/paint.h"
#include "ui/view.h"

enum { BOOST_PITCH = 4, EXPLOSION_FRAMES = 3 };

void play_draw_arena(void)
{
    view_begin();
    occasion.draw_score();
    occasion.draw_surroundings();
    scorebar_draw_energy();
    mode_call(HOOK_DRAW);
}

static void sound_tick(void)
{
    static const uint8_t PITCH[SPEEDS] = {2, 4, 6, 8, 5};
    static Heading sounded[MAX_RIDERS];
    uint8_t pitch = PITCH[rules.speed];
    Effect effect = EFFECTS;
    uint8_t seat;

    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        if (!rider_alive[seat])
            continue;
        if (rider_power[seat] == INTENT_TELEPORT)
            effect = EFFECT_TELEPORT;
        else if (rider_power[seat] == INTENT_BOOST)
            pitch = PITCH[rules.speed] + BOOST_PITCH;
        if (effect == EFFECTS && sounded[seat] != rider_heading[seat] && round_ticks != 1)
            effect = EFFECT_TURN;
        sounded[seat] = rider_heading[seat];
    }
    if (round_crashes) {
        effect = EFFECT_CRASH;
        video_jolt();
    }
    if (effect != EFFECTS)
        audio_effect(effect);
    audio_engines(pitch);
}

/*
 * Wrecks and the closing border can take more than a frame, so the riders go to the screen first.
 */
void play_tick(void)
{
    round_move();
    paint_changes();
    motion_tick();
    video_show();
    round_settle();
    paint_later_changes();
    if (wrecks_exist)
        explosions_draw();
    scorebar_update_energy();
    mode_call(HOOK_UPDATE);
    video_show();
    sound_tick();
}

void play_aftermath(void)
{
    uint8_t seat;
    uint8_t steps = 0;
    uint8_t is_skipped = 0;

    audio_stop();
    if (rules.mode == MODE_CHIP)
        for (seat = 0; seat != rules.riders; ++seat)
            if (rider_alive[seat])
                wrecks_condemn(seat);
    for (;;) {
        if (controls_press() & ANY_BUTTON)
            is_skipped = 1;
        if (!is_skipped)
            pace_wait();
        else if (steps > WRECK_FRESH)
            break; /* the sparks are gone, and what is left of the fuses can stay */
        ++steps;
        pace_begin(steps < WRECK_FRESH ? EXPLOSION_FRAMES : steps & 1);
        motion_tick();
        video_show();
        grid_changes = 0;
        if (!wrecks_burn())
            break;
        paint_changes();
        explosions_draw();
        video_show();
    }
    referee_tell(ROUND_ENDS);
    motion_end_round();
}

uint8_t play_count_in(void)
{
    if (!countdown(occasion.countdown_stops))
        return 0;
    audio_effect(EFFECT_GO);
    audio_tune(more_tunes_choose() + TUNE_RIDE);
    pace_begin(pace_tick_frames());
    motion_tick(); /* the heads become gliders now, which spares the first tick */
    video_show();
    return 1;
}

/*
 * The computer riders think as soon as a tick is on its way to the screen, and the sticks are read
 * just before the next. Returns 0 if it is interrupted, with the computer riders' intents set.
 */
static uint8_t ride(void)
{
    if (!occasion.count_in())
        return 0;
    for (;;) {
        if (!occasion.await_tick())
            return 0;
        recording_keep();
        play_tick();
        occasion.after_tick();
        referee_tick();
        if (occasion.is_over())
            return 1;
        occasion.think();
    }
}

uint8_t play_round(void)
{
    audio_tune(TUNE_NONE);
    match_begin_round();
    referee_tell(ROUND_BEGINS);
    occasion.begin_round();
    play_draw_arena();
    occasion.think();
    steering_forget();
    controls_flush();
    while (!ride()) {
        audio_stop();
        if (!occasion.pause())
            return 0;
        referee_tell(ROUND_RESUMES);
    }
    if (!occasion.confirm())
        return 0;
    play_aftermath();
    return 1;
}
