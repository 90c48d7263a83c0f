/* A round's report, and the end of a match: the podium, its awards and the evening's tally. */
#include "features/podium/awards.h"
#include "game/arena.h"
#include "game/grid.h"
#include "player.h"

#include <string.h>

static void seat_people(uint8_t people, const char *wins)
{
    enter_lobby();
    for (uint8_t pad = 1; pad != people; ++pad)
        tap(pad, BUTTON_FIRE);
    set_option("ROUNDS TO WIN", wins);
}

/* Puts a rider somewhere else, before the round's first move. */
static void place(uint8_t seat, uint8_t x, uint8_t y)
{
    grid_x = rider_x[seat];
    grid_y = rider_y[seat];
    grid_put(CELL_FLOOR);
    grid_x = x;
    grid_y = y;
    rider_spawn(seat, rider_heading[seat]);
}

static void leave_podium(void)
{
    tap(0, BUTTON_FIRE);
    await_text("REMATCH");
    run_frames(host_rate);
}

TEST(a_result_says_who_crashed_into_whom_and_announces_match_point)
{
    seat_people(4, "2");
    start();
    place(ORANGE, 10, 10);
    place(CYAN, 11, 8);
    place(GREEN, arena_width, 1);
    tap(1, BUTTON_DOWN);
    ride(2);
    crash(SEAT(ORANGE));
    expect_text("VIOLET WINS THE ROUND");
    expect_text("CYAN HIT ORANGE");
    expect_text("GREEN HIT THE ARENA");
    expect_no_text("VIOLET HIT");
    expect_text("MATCH POINT");
}

TEST(points_show_in_the_result_and_the_score_bar_and_a_replay_adds_none)
{
    enter_lobby();
    tap(1, BUTTON_FIRE);
    choose("OPTIONS");
    expect_no_text("POINTS TO WIN");
    set("SCORING", "POINTS");
    expect_no_text("ROUNDS TO WIN");
    set("POINTS TO WIN", "99");
    choose("BACK");
    start();
    tap(1, BUTTON_UP);
    await_text("FIRE:GO");
    for (unsigned replays = 0; replays != 2; ++replays) {
        expect_text("ORANGE RODE ON +1");
        expect_text("CYAN HIT THE ARENA +0");
        expect_text("ORANGE 1/99 CYAN 0/99");
        expect_no_text("MATCH POINT");
        tap(0, BUTTON_UP);
        ride(1);
        await_text("FIRE:GO");
    }
}

TEST(a_held_stick_runs_through_the_numbers)
{
    enter_lobby();
    choose("OPTIONS");
    point_at("ROUNDS TO WIN");
    host_hold(0, BUTTON_RIGHT);
    await_text("< 50");
}

TEST(the_podium_gives_awards_for_what_happened)
{
    seat_people(2, "1");
    start();
    place(ORANGE, 10, 10);
    place(CYAN, 12, 6);
    tap(1, BUTTON_DOWN);
    ride(3);
    tap(1, BUTTON_LEFT); /* from the cell that orange laid in tick 2, in tick 4 */
    ride(1);
    tap(1, BUTTON_DOWN);
    await_text("FIRE:GO");
    assert_int_equal(host_tune, TUNE_MATCH_WON);
    expect_text("ORANGE WINS THE MATCH");
    expect_text("LONGEST WALL ORANGE 6");
    expect_text("MOST TRAPPED ORANGE 1");
    expect_text("NARROWEST ESCAPE CYAN 0.4 S");
    expect_text("QUICKEST CRASH CYAN 0.6 S");
    leave_podium();
    expect_text("CRASHED INTO");
    expect_text("SCORE OR CY ARENA");
    expect_text("CYAN 0 1 0 0");
}

TEST(an_award_is_shared_by_equals_and_withheld_if_nobody_earned_it)
{
    seat_people(3, "1");
    start();
    crash(SEAT(ORANGE) | SEAT(GREEN));
    expect_text("QUICKEST CRASH SHARED 0.1 S");
    expect_no_text("MOST TRAPPED");
    expect_no_text("NARROWEST ESCAPE");
}

static int column_of(const char *text, int row)
{
    const char *const line = screen_row((uint8_t)row);

    return (int)(strstr(line, text) - line);
}

TEST(the_podium_ranks_the_riders_and_keeps_the_evenings_tally)
{
    static const unsigned LOSERS[] = {SEAT(CYAN), SEAT(ORANGE), SEAT(ORANGE)};

    seat_people(2, "1");
    start();
    for (size_t match = 0; match != COUNT_OF(LOSERS); ++match) {
        if (match) {
            leave_podium();
            choose("REMATCH");
            await_go();
        }
        crash(LOSERS[match]);
    }
    assert_non_null(strstr(screen_row(3), "CYAN"));
    assert_true(column_of("ORANGE", 4) < column_of("CYAN", 3));
    assert_int_equal(row_showing(" 1 2 "), row_showing("MATCHES WON TONIGHT") + 2);
    leave_podium();
    choose("MENU");
    choose("BACK");
    run_frames(host_rate);
    tap(0, BUTTON_FIRE);
    await_text("GET READY");
    assert_int_equal(awards_matches[CYAN], 0);
}

TEST(a_press_hurries_the_podium_and_its_replay_changes_nothing)
{
    seat_people(2, "1");
    start();
    tap(1, BUTTON_UP);
    await_text("MATCHES WON");
    run_frames(host_rate / 2U);
    tap(0, BUTTON_FIRE);
    expect_text("FIRE:GO");
    const Screen podium = host_screen;

    tap(0, BUTTON_UP);
    ride(1);
    expect_text("REPLAY");
    await_text("FIRE:GO");
    assert_memory_equal(host_screen.tiles[10], podium.tiles[10], 14 * PORT_COLUMNS);
}
