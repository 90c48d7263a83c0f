/* Presses that must count, and presses that must not. */
#include "game/riders.h"
#include "player.h"
#include "ui/controls.h"

static void hammer(uint8_t pad, Buttons button, unsigned period, unsigned times)
{
    while (times--) {
        host_hold(pad, button);
        run_frames(1);
        host_hold(pad, 0);
        run_frames(period - 1);
    }
}

static void start_for_two_people(void)
{
    enter_lobby();
    tap(1, BUTTON_FIRE);
    set("GREEN", "HUNTER");
    start();
}

TEST(a_contact_that_opens_briefly_is_one_press_and_a_quick_thumb_is_two)
{
    for (unsigned gap = 1; gap != BOUNCE_FRAMES + 3; ++gap) {
        enter_lobby();
        point_at("MODE");
        hammer(0, BUTTON_RIGHT, gap + 1, 2);
        expect_text(gap <= BOUNCE_FRAMES ? "MODE < TURBO" : "MODE < CHIP");
    }
}

TEST(autofire_of_any_rate_answers_one_screen_and_a_rest_answers_the_next)
{
    for (unsigned period = 2; period != REST_FRAMES; ++period) {
        power_on();
        run_frames(REST_FRAMES);
        hammer(0, BUTTON_FIRE, period, 20);
        expect_text("GET READY");
        run_frames(REST_FRAMES);
        hammer(0, BUTTON_FIRE, 2, 1);
        expect_no_text("GET READY");
    }
}

TEST(hammering_through_a_matchs_end_stops_at_the_first_page)
{
    enter_lobby();
    set_option("ROUNDS TO WIN", "1");
    start();
    crash(SEAT(CYAN));

    const uint16_t counts = host_effects[EFFECT_COUNT];

    hammer(0, BUTTON_FIRE, 6, 100);
    assert_int_equal(host_effects[EFFECT_COUNT], counts);
    expect_text("WINS THE MATCH");
}

TEST(one_pads_hammering_does_not_deafen_another)
{
    enter_lobby();
    point_at("RECORDS");
    hammer(0, BUTTON_FIRE, 5, 10);
    expect_no_text("GET READY");
    hammer(1, BUTTON_FIRE, 2, 1);
    expect_text("GET READY");
}

TEST(waiting_turns_outlast_a_pause_even_before_the_first_tick)
{
    for (unsigned ticks = 0; ticks != 2; ++ticks) {
        start_for_two_people();
        if (ticks)
            ride(ticks);
        host_hold(0, BUTTON_UP);
        host_hold(0, 0);
        host_hold(0, BUTTON_LEFT);
        host_hold(0, 0);
        tap(1, BUTTON_PAUSE);
        await_text("PAUSED");
        tap(1, BUTTON_FIRE);
        await_go();
        ride(1);
        assert_int_equal(rider_heading[ORANGE], NORTH);
        ride(1);
        assert_int_equal(rider_heading[ORANGE], WEST);
    }
}

TEST(a_crashed_riders_held_fire_does_not_pause_the_living)
{
    start_for_two_people();
    rider_alive[CYAN] = 0;
    host_hold(1, BUTTON_FIRE);
    run_frames(host_rate + host_rate / 3U);
    expect_no_text("PAUSED");
    host_hold(1, 0);
    host_hold(0, BUTTON_FIRE);
    await_text("PAUSED");
    host_hold(0, 0);
}

TEST(down_at_a_result_asks_whether_to_end_the_match)
{
    enter_lobby();
    start();
    crash(SEAT(CYAN));
    tap(0, BUTTON_DOWN);
    expect_text("END MATCH?");
    expect_text("> QUIT <");
    tap(0, BUTTON_FIRE);
    await_text("GET READY");
}
