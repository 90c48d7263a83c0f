/* The lockstep: delays, stalls, pauses and hashes. */
#include "cases.h"

#include "game/catalogue.h"

static void the_longest_delay_drives_nobody_into_a_wall_near_the_start(void)
{
    for (uint8_t layout = 0; layout != layout_count; ++layout) {
        pair_reset();
        host_script->rules.layout = layout;
        play(&(Faults){.baud = 9600, .delay_ms = 900});
        EXPECT(both_finished() && host->delay == LINK_MAX_DELAY);
        EXPECT(host->ticks > host->rounds * (LINK_MAX_DELAY + 1U));
    }
}

static void a_steady_150_ms_never_stalls_at_2400_baud(void)
{
    for (uint32_t seed = 0; seed != 100; ++seed) {
        pair_reset();
        host_script->seed = guest_script->seed = seed;
        host_script->rate = seed & 1 ? 50 : 60;
        guest_script->rate = seed & 2 ? 50 : 60;
        host_script->rules.wins = 2;
        EXPECT(play_scripts(&GOOD_LINE, seed) && both_finished());
        EXPECT(host->late_ticks + guest->late_ticks == 0);
    }
}

static void a_cut_stalls_both_and_both_count_down_once(void)
{
    pair_reset();
    host_script->rules.wins = 3;
    play(&(Faults){.baud = 2400, .delay_ms = 75, .cut_every_ms = 4000, .cut_ms = 3000});
    EXPECT(both_finished() && host->stalls && guest->stalls);
    EXPECT(host->countdowns == guest->countdowns &&
           host->countdowns <= host->frames / (7 * 50) + 1);
    EXPECT(host->countdowns >= host->stalls);
}

static void a_lost_peer_ends_the_match_in_ten_seconds(void)
{
    pair_reset();
    play(&(Faults){.baud = 2400, .cut_every_ms = 8500, .cut_ms = 3600000});
    EXPECT(both_ended(LINK_LOST) && host->ticks);
    EXPECT(host->ended_at_frame > 18 * 50 && host->ended_at_frame < 19 * 50);
}

/* A Plus/4 takes twelve seconds to read a part. Here the line is silent for them, and later again.
 */
static void a_slow_drive_after_the_terms_does_not_lose_the_line(void)
{
    pair_reset();
    play(&(Faults){.baud = 9600, .cut_every_ms = 3000, .cut_ms = 12000});
    EXPECT(host->ended_at_frame > 18 * 50 && guest->ended_at_frame > 18 * 50);
}

static void a_game_that_goes_wrong_at_any_tick_scores_nothing(void)
{
    pair_reset();
    play(&GOOD_LINE);
    for (uint32_t tick = host->ticks; tick; --tick) {
        guest_script->err_at_tick = tick;
        play_scripts(&GOOD_LINE, 1);
        EXPECT(both_ended(LINK_MISMATCH) && guest->ticks <= tick + 3U * guest->delay);
    }
}

static void either_side_can_pause_for_long_and_no_turn_is_lost(void)
{
    for (unsigned end = 0; end != ENDS; ++end) {
        pair_reset();
        host_script->rules.wins = 3;
        pair[end].script.pause_every = 8;
        pair[end].script.pause_frames = 2 * LINK_LOST_SECONDS * 60;
        play(&GOOD_LINE);
        EXPECT(both_finished() && host->pauses > 1 && host->pauses == guest->pauses);
        EXPECT(host->late_ticks + guest->late_ticks == 0);
    }
}

static void either_side_can_leave(void)
{
    for (unsigned end = 0; end != ENDS; ++end) {
        pair_reset();
        pair[end].script.leave_at_tick = 5;
        play(&GOOD_LINE);
        EXPECT(pair[end].story.status == LINK_QUIT && pair[!end].story.status == LINK_LEFT);
        EXPECT(!host->rounds && !guest->rounds);
    }
}

static void a_rematch_needs_no_new_call(void)
{
    pair_reset();
    host_script->matches = guest_script->matches = 3;
    play(&GOOD_LINE);
    EXPECT(both_finished());
}

/* The faster machine would creep ahead until it stalled. */
static void pal_and_ntsc_keep_pace_at_every_speed(void)
{
    for (Speed speed = 0; speed != SPEEDS; ++speed) {
        for (unsigned pal = 0; pal != ENDS; ++pal) {
            pair_reset();
            pair[pal].script.rate = 50;
            pair[!pal].script.rate = 60;
            host_script->rules.speed = speed;
            host_script->rules.wins = 5;
            play(&(Faults){.baud = 38400, .delay_ms = 10});
            EXPECT(both_finished() && host->late_ticks + guest->late_ticks == 0);
        }
    }
}

static void both_countdowns_end_together_on_a_slow_line(void)
{
    pair_reset();
    play(&(Faults){.baud = 9600, .delay_ms = 300});
    const Microseconds host_go = pair_time_of(HOST, host->first_go_at_frame);
    const Microseconds guest_go = pair_time_of(GUEST, guest->first_go_at_frame);
    EXPECT(host_go < guest_go + 50 * MILLISECOND && guest_go < host_go + 50 * MILLISECOND);
}

static uint32_t deaf_frames;

static void deafen_host_at_a_tick(Packet *packet)
{
    (void)packet;
    if (host->ticks == 3 && deaf_frames) {
        deafen(HOST, host->frames + deaf_frames);
        deaf_frames = 0;
    }
}

static void a_stall_at_one_end_alone_counts_both_down(void)
{
    unsigned lone_stalls = 0;

    for (uint32_t frames = 25; frames != 65; ++frames) {
        pair_reset();
        host_script->rate = 60; /* so that it is the first to have waited for long */
        guest_script->rate = 50;
        deaf_frames = frames;
        meddle(HOST, deafen_host_at_a_tick);
        play(&GOOD_LINE);
        EXPECT(both_finished() && host->countdowns == guest->countdowns && host->countdowns <= 1);
        lone_stalls += host->stalls != guest->stalls;
    }
    EXPECT(lone_stalls);
}

static void stop_acknowledging(Packet *packet)
{
    static uint8_t last;

    if (guest->ticks)
        packet->bytes[1] = last;
    last = packet->bytes[1];
}

static void an_end_that_never_acknowledges_is_given_up(void)
{
    pair_reset();
    host_script->rules.wins = MAX_WINS;
    meddle(GUEST, stop_acknowledging);
    play(&(Faults){.baud = 38400});
    EXPECT(host->status == LINK_NONSENSE && !host->matches);
}

void run_riding_cases(void)
{
    RUN(the_longest_delay_drives_nobody_into_a_wall_near_the_start);
    RUN(a_steady_150_ms_never_stalls_at_2400_baud);
    RUN(a_cut_stalls_both_and_both_count_down_once);
    RUN(a_lost_peer_ends_the_match_in_ten_seconds);
    RUN(a_slow_drive_after_the_terms_does_not_lose_the_line);
    RUN(a_game_that_goes_wrong_at_any_tick_scores_nothing);
    RUN(either_side_can_pause_for_long_and_no_turn_is_lost);
    RUN(either_side_can_leave);
    RUN(a_rematch_needs_no_new_call);
    RUN(pal_and_ntsc_keep_pace_at_every_speed);
    RUN(both_countdowns_end_together_on_a_slow_line);
    RUN(a_stall_at_one_end_alone_counts_both_down);
    RUN(an_end_that_never_acknowledges_is_given_up);
}
