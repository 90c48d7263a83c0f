#include "play/play.h"

#include "ai/ai.h"
#include "features/brains/panel/panel.h"
#include "features/duel/duel.h"
#include "features/gauntlet/gauntlet.h"
#include "game/grid.h"
#include "game/match.h"
#include "game/recording.h"
#include "game/wrecks.h"
#include "play/countdown.h"
#include "play/scorebar.h"
#include "play/steering.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/explosions.h"
#include "ui/menu.h"
#include "ui/pace.h"
#include "ui/paint.h"
#include "ui/text.h"
#include "ui/view.h"

#include <stddef.h>

enum { BOOST_PITCH = 4, EXPLOSION_FRAMES = 4 };

Occasion occasion;

void play_draw_score(void)
{
    if (occasion == OCCASION_GAUNTLET)
        gauntlet_draw_score();
    else if (occasion >= OCCASION_DUEL)
        duel_draw_score();
    else
        scorebar_draw_wins();
}

void play_draw_arena(void)
{
    view_begin();
    play_draw_score();
    if (occasion == OCCASION_DEMO)
        view_caption(IN_WHITE " DEMO ");
    else if (occasion == OCCASION_BRAIN)
        panel_draw();
    scorebar_draw_energy();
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

/* Two boosting riders draw no more than four plain ones, and two wrecks need the time. */
static void lag_if_crowded(void)
{
    uint8_t riding = rider_alive[0];

    riding += rider_alive[1];
    riding += rider_alive[2];
    riding += rider_alive[3];
    if (riding > 2)
        pace_lag(PORT_TURBO_LAG);
}

/* Wrecks can take more than a frame, so the riders go to the screen first. */
void play_tick(void)
{
    round_move();
    paint_changes();
    if (rules.mode == MODE_TURBO)
        lag_if_crowded();
    video_show();
    round_settle();
    if (wrecks_exist) {
        paint_later_changes();
        explosions_draw();
    }
    scorebar_update_energy();
    video_show();
    sound_tick();
}

static void fall_silent(void)
{
    audio_engines(0);
    audio_tune(TUNE_NONE);
}

void play_aftermath(void)
{
    uint8_t seat;
    uint8_t steps = 0;

    fall_silent();
    if (rules.mode == MODE_CHIP)
        for (seat = 0; seat != rules.riders; ++seat)
            if (rider_alive[seat])
                wrecks_condemn(seat);
    pace_begin(EXPLOSION_FRAMES);
    for (;;) {
        pace_wait();
        grid_changes = 0;
        if (!wrecks_burn())
            break;
        paint_changes();
        explosions_draw();
        video_show();
        ++steps;
        if (steps == WRECK_FRESH)
            pace_begin(1);
    }
}

uint8_t play_pause(void)
{
    enum { QUIT = MENU_BACK + 1, BOX_ROW = 8 };
    static const MenuItem ITEMS[] = {
        {"RESUME", BOX_ROW + 4, MENU_BACK}, {"QUIT", BOX_ROW + 6, QUIT}, {NULL, 0, 0}};

    fall_silent();
    pen_ink = INK_WHITE;
    view_box(BOX_ROW, 16, 9);
    text_centred(BOX_ROW + 2, "PAUSED");
    menu_open(ITEMS, 0);
    /* The others were still steering. If they leave the cursor on QUIT, pause resumes even so. */
    controls_flush();
    if (menu_run(0) == QUIT && !(controls_fresh & BUTTON_PAUSE))
        return 0;
    view_close_box();
    return 1;
}

static void think(void)
{
    if (occasion == OCCASION_BRAIN)
        panel_think();
    else
        ai_think();
}

static uint8_t is_over(void)
{
    if (occasion == OCCASION_GAUNTLET && !rider_alive[0])
        return 1;
    return round_outcome != ROUND_RUNNING;
}

/* Returns on the beat with the people's intents set, or 0 if one of them interrupts. */
static uint8_t await_tick(void)
{
    if (occasion != OCCASION_DEMO) {
        pace_wait_for_eve();
        steering_listen();
        pace_wait();
        return steering_tick();
    }
    pace_wait();
    while (controls_next())
        if (controls_fresh)
            return 0;
    return 1;
}

/*
 * The computer riders think as soon as a tick is on its way to the screen, and the sticks are read
 * just before the next. Returns 0 if it is interrupted, with the computer riders' intents set.
 */
static uint8_t ride(void)
{
    if (!countdown(occasion == OCCASION_DEMO ? 0xff : BUTTON_PAUSE))
        return 0;
    audio_effect(EFFECT_GO);
    audio_tune(TUNE_RIDE);
    steering_begin();
    pace_begin(pace_tick_frames());
    for (;;) {
        if (!await_tick())
            return 0;
        recording_keep();
        play_tick();
        if (is_over())
            return 1;
        think();
    }
}

void play_begin_round(void)
{
    audio_tune(TUNE_NONE);
    match_begin_round();
    ai_begin_round();
    play_draw_arena();
    think();
    controls_flush();
}

uint8_t play_round(void)
{
    play_begin_round();
    while (!ride()) {
        fall_silent();
        if (occasion == OCCASION_DEMO)
            return 0;
        if (!(occasion == OCCASION_BRAIN ? panel_pause() : play_pause()))
            return 0;
    }
    play_aftermath();
    return 1;
}
