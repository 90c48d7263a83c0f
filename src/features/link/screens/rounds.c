#include "features/link/screens/rounds.h"

#include "features/link/protocol/link.h"
#include "features/link/screens/waiting.h"
#include "game/match.h"
#include "play/occasion.h"
#include "play/pause.h"
#include "play/plain.h"
#include "play/play.h"
#include "play/result.h"
#include "play/steering.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/pace.h"

/* People steer from the way that they will be facing, not the way that the screen shows yet. */
static void swap_headings(void)
{
    static uint8_t person, seat;
    static Heading heading;

    for (person = 0; person != LINK_MAX_PEOPLE; ++person) {
        seat = link_near_seat[person];
        if (seat == LINK_NO_SEAT)
            return;
        heading = rider_heading[seat];
        rider_heading[seat] = link_heading[person];
        link_heading[person] = heading;
    }
}

static void count_down(void)
{
    waiting_close_box();
    if (!play_count_in())
        return;
    swap_headings();
    steering_begin();
    swap_headings();
}

/* This follows the tick's drawing: to send first would push that past the frame's end. */
static void send_sticks(void)
{
    if (round_sprint)
        return;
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

static uint8_t count_in(void)
{
    if (!round_ticks) {
        link_begin_round();
        video_show();
    }
    /* Taking a box away is slow, so it is done before the start that is timed. */
    if (round_ticks || !match_rounds)
        waiting_for(link_meet);
    waiting_for(link_start);
    count_down();
    while (link_planned != link_delay && !link_status) {
        if (link_planned)
            await_beat();
        send_sticks();
    }
    return !link_status;
}

/* The sticks of a sprint do not cross the line, so they must not move Arcade's border riders. */
static void ignore_crashed(void)
{
    static uint8_t seat;

    for (seat = 0; seat != MAX_RIDERS; ++seat)
        if (!rider_alive[seat])
            rider_intent[seat] = 0;
}

static uint8_t await_tick(void)
{
    static Beat beat;

    if (link_paused)
        return 0;
    await_beat();
    if (round_sprint) { /* nobody steers, so neither side waits for the other */
        ignore_crashed();
        link_poll();
        return !link_status;
    }
    for (;;) {
        beat = link_take_intents();
        if (beat == BEAT_PLAY || beat == BEAT_OVER)
            return beat == BEAT_PLAY;
        if (beat == BEAT_LATE) {
            clock_wait();
        } else if (beat == BEAT_STALLED) {
            waiting_open_box("WAITING");
            waiting_pass_frame();
        } else {
            audio_engines(0);
            count_down();
        }
        pace_begin(pace_tick_frames());
    }
}

/* Returns whether both sides are known to have the same game. */
static uint8_t stop(void)
{
    audio_stop();
    waiting_for(link_stop);
    return !link_status;
}

static uint8_t pause(void)
{
    if (!stop())
        return 0;
    if (link_paused & PAUSED_NEAR)
        return pause_show();
    waiting_open_box("THE OTHER SIDE PAUSED");
    return 1;
}

/* A press on either side goes on for both. */
static uint8_t await_next_round(void)
{
    static uint8_t tenths;

    result_hold();
    for (tenths = RESULT_TENTHS; tenths && !link_is_awaited(); --tenths)
        if (controls_await(ANY_BUTTON, 1))
            break;
    if (match_winner == ROUND_RUNNING)
        waiting_for(link_meet);
    return !link_status;
}

void link_occasion(void)
{
    plain_occasion();
    occasion.count_in = count_in;
    occasion.countdown_stops = BUTTON_LINK_CLOSED;
    occasion.await_tick = await_tick;
    occasion.after_tick = send_sticks;
    occasion.pause = pause;
    occasion.confirm = stop;
    occasion.await_next_round = await_next_round;
}
