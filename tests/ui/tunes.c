/* Which tune plays when. */
#include "player.h"

static void expect_round_with(Tune tune, unsigned seats_that_crash)
{
    await_go();
    ride(1);
    assert_int_equal(host_tune, tune);
    crash(seats_that_crash);
    tap(0, BUTTON_FIRE);
}

static void start_match_to(const char *wins)
{
    enter_lobby();
    set_option("ROUNDS TO WIN", wins);
    choose("START");
}

TEST(two_tunes_take_turns_until_match_point)
{
    start_match_to("3");
    expect_round_with(TUNE_RIDE, SEAT(ORANGE));
    expect_round_with(TUNE_CHASE, SEAT(CYAN));
    expect_round_with(TUNE_RIDE, SEAT(ORANGE));
    expect_round_with(TUNE_MATCH_POINT, SEAT(CYAN));
    expect_round_with(TUNE_MATCH_POINT, SEAT(CYAN));
}

TEST(matches_of_one_round_take_turns_too)
{
    start_match_to("1");
    expect_round_with(TUNE_RIDE, SEAT(ORANGE));
    await_text("REMATCH");
    run_frames(host_rate);
    choose("REMATCH");
    expect_round_with(TUNE_CHASE, SEAT(ORANGE));
}

TEST(a_round_keeps_its_tune_through_a_pause)
{
    enter_lobby();
    start();
    ride(2);
    tap(0, BUTTON_PAUSE);
    await_text("RESUME");
    run_frames(host_rate);
    choose("RESUME");
    await_go();
    assert_int_equal(host_tune, TUNE_RIDE);
}

static bool title_tune_is_disturbed(void)
{
    return host_tune != TUNE_TITLE || host_engines || host_effects[EFFECT_COUNT];
}

TEST(the_title_tune_plays_on_through_the_demo)
{
    power_on();
    assert_false(run_until(title_tune_is_disturbed, 60U * host_rate));
    assert_true(round_ticks > 0);
    await_text("DEMO");
    tap(0, BUTTON_LEFT);
    await_text("PRESS FIRE");
    run_frames(host_rate);
    assert_false(title_tune_is_disturbed());
    tap(0, BUTTON_FIRE);
    await_text("GET READY");
    start();
    ride(1);
    assert_int_not_equal(host_tune, TUNE_TITLE);
    assert_int_not_equal(host_engines, 0);
}

TEST(with_the_music_off_the_demo_has_its_effects)
{
    enter_lobby();
    set_option("MUSIC", "OFF");
    choose("BACK");
    await_text("DEMO");
    await_go();
    ride(1);
    assert_int_equal(host_tune, TUNE_NONE);
    assert_int_not_equal(host_engines, 0);
}
