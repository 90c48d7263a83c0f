#include "features/link/screens/match.h"

#include "features/link/protocol/link.h"
#include "game/catalogue.h"
#include "game/match.h"
#include "play/countdown.h"
#include "play/occasion.h"
#include "play/pause.h"
#include "play/plain.h"
#include "play/play.h"
#include "play/result.h"
#include "play/seats.h"
#include "play/steering.h"
#include "play/summary.h"
#include "records/settings.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/pace.h"
#include "ui/page.h"
#include "ui/text.h"
#include "ui/view.h"

#include <stddef.h>
#include <string.h>

#define HOW_TO_LEAVE IN_GREY "HOLD FIRE TO LEAVE"

enum {
    LINK_KILOCYCLES = 20, /* of each tick, which the computer riders must leave alone */
    TERMS_TENTHS = 30,
    QUIET_FRAMES = 30, /* a shorter wait is not worth a box */
    BOX_ROW = 9
};

static uint8_t pads[MAX_RIDERS];
static uint8_t people;
static uint8_t person, seat;

static uint8_t frames_to_box; /* 0 for never */
static uint8_t box_is_open;
static uint8_t leaving_pad, frames_to_leave;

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

/* ---- Waiting ---- */

static void open_box(const char *why)
{
    if (box_is_open)
        return;
    box_is_open = 1;
    frames_to_leave = 0;
    audio_engines(0);
    pen_ink = INK_WHITE;
    view_box(BOX_ROW, 24, 7);
    text_centred(BOX_ROW + 2, why);
    text_centred(BOX_ROW + 4, HOW_TO_LEAVE);
    video_show();
}

static void close_box(void)
{
    frames_to_box = 0;
    if (box_is_open)
        view_close_box();
    box_is_open = 0;
}

void link_play_show_wait(const char *what)
{
    page_begin("LINK");
    text_centred(9, what);
    text_centred(21, HOW_TO_LEAVE);
    video_show();
    frames_to_leave = 0;
}

/* Only a new press can leave, so a rider who was boosting when the line stalled stays. */
void link_idle(void)
{
    while (controls_next()) {
        if (controls_fresh & BUTTON_FIRE) {
            leaving_pad = pad_number;
            frames_to_leave = clock_rate();
        }
    }
    if (!(controls_held[leaving_pad] & BUTTON_FIRE))
        frames_to_leave = 0;
    if (frames_to_leave && !--frames_to_leave)
        link_end(LINK_QUIT);
    if (frames_to_box && !--frames_to_box)
        open_box("WAITING");
    clock_wait();
    ++controls_seed;
}

static void wait_for(void (*step)(void))
{
    frames_to_box = QUIET_FRAMES;
    frames_to_leave = 0;
    step();
    close_box();
}

/* Keeps the line going under the shared screens, and backs out of them if it ends in a match. */
static Buttons tend_link(void)
{
    link_poll();
    return link_status && match_winner == ROUND_RUNNING ? BUTTON_SECOND : 0;
}

/* ---- Riding ---- */

/* People steer from the way that they will be facing, not the way that the screen shows yet. */
static void swap_headings(void)
{
    static Heading heading;

    for (person = 0; person != people; ++person) {
        seat = link_near_seat[person];
        heading = rider_heading[seat];
        rider_heading[seat] = link_heading[person];
        link_heading[person] = heading;
    }
}

static void count_in(void)
{
    close_box();
    if (!countdown(BUTTON_SECOND))
        return;
    audio_effect(EFFECT_GO);
    audio_tune(TUNE_RIDE);
    swap_headings();
    steering_begin();
    swap_headings();
}

/* Returns 0 if the link ends first. */
static uint8_t take_intents(void)
{
    static Beat beat;

    for (;;) {
        beat = link_take_intents();
        if (beat == BEAT_PLAY || beat == BEAT_OVER)
            return beat == BEAT_PLAY;
        if (beat == BEAT_LATE) {
            clock_wait();
        } else if (beat == BEAT_STALLED) {
            open_box("WAITING");
            link_idle();
        } else {
            audio_engines(0);
            count_in();
        }
        pace_begin(pace_tick_frames());
    }
}

static void steer(void)
{
    swap_headings();
    while (!steering_tick())
        link_wants_pause = 1;
    swap_headings();
    link_send_intents();
}

static void await_beat(void)
{
    pace_wait();
    pace_begin(pace_tick_frames() + link_drag());
}

/*
 * Up to the round's end, a pause or the link's end. The sticks are read after the tick is drawn: to
 * send first would push the drawing past the frame's end.
 */
static void ride(void)
{
    count_in();
    pace_begin(pace_tick_frames());
    while (link_planned != link_delay) {
        if (link_planned)
            await_beat();
        steer();
    }
    while (!link_paused) {
        await_beat();
        if (!take_intents())
            return;
        play_tick();
        steer();
        if (round_outcome != ROUND_RUNNING)
            return;
        ai_think();
    }
}

/* Returns 0 if the link has ended. */
static uint8_t play_linked_round(void)
{
    play_begin_round();
    link_begin_round();
    video_show();
    for (;;) {
        /* Taking a box away is slow, so it is done before the start that is timed. */
        wait_for(link_meet);
        wait_for(link_start);
        ride();
        audio_stop();
        wait_for(link_stop);
        if (link_status)
            return 0;
        if (round_outcome != ROUND_RUNNING)
            return 1;
        if (!(link_paused & PAUSED_NEAR))
            open_box("THE OTHER SIDE PAUSED");
        else if (!pause_show())
            link_end(LINK_QUIT);
    }
}

/* ---- Matches ---- */

static void show_terms(void)
{
    page_begin("LINKED");
    phrase_begin(IN_WHITE);
    phrase_add(text_line("CLASSIC\nTURBO\nCHIP", rules.mode));
    phrase_add(IN_SKY " ON " IN_WHITE);
    phrase_add(layouts[rules.layout].name);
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

static void agree(void)
{
    link_play_show_wait(IN_WHITE "WAITING FOR THE OTHER SIDE");
    link_play_is_seated();
    link_agree(people, controls_seed);
    if (link_status)
        return;
    memset(riding_pad, NO_PAD, sizeof riding_pad);
    for (person = 0; person != people; ++person) {
        seat = link_near_seat[person];
        riding_pad[seat] = pads[person];
    }
    show_terms();
}

/* Returns 0 if it is cut short. */
static uint8_t play_linked_match(void)
{
    do {
        if (!play_linked_round())
            return 0;
        play_aftermath();
        match_score_round();
        result_phrase();
        result_show(result_jingle());
    } while (match_winner == ROUND_RUNNING);
    return 1;
}

static uint8_t await_next_round(void)
{
    return !controls_await(BUTTON_SECOND, RESULT_TENTHS);
}

uint8_t link_play(void)
{
    static uint8_t finished;

    plain_occasion();
    occasion.await_next_round = await_next_round;
    ai_reserve = LINK_KILOCYCLES;
    controls_idle_hook = tend_link;
    finished = 1;
    while (!link_status) {
        agree();
        if (link_status)
            break;
        finished = play_linked_match();
        if (!finished)
            break;
        summary_draw();
        if (!summary_offer_rematch())
            link_end(LINK_QUIT);
    }
    controls_idle_hook = NULL;
    ai_reserve = 0;
    return !finished;
}
