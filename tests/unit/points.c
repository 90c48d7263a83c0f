/* Scoring by points, from every seat. */
#include "game/points.h"
#include "game/match.h"
#include "position.h"

static void begin_match(uint8_t goal)
{
    rules.scoring = 1;
    rules.wins = goal;
    match_begin(1);
}

static void expect_score(uint8_t rider, unsigned points)
{
    assert_int_equal(match_wins[seat_of(rider)], points);
}

/* A goes out first, on B's wall. Then B and C go together, and D rides on. */
static void lay_round_of_four(void)
{
    given("######",
          "#..v.#",
          "#..>.#",
          "#..>.#",
          "#>...#",
          "######");
}

static void play_round_of_four(void)
{
    lay_round_of_four();
    ticks(2);
    match_score_round();
}

RULE(a_rider_scores_for_each_rival_outlasted_and_each_that_hits_its_wall)
{
    begin_match(10);
    play_round_of_four();
    expect_score(A, 0);
    expect_score(B, 2);
    expect_score(C, 1);
    expect_score(D, 3);
    assert_int_equal(match_winner, ROUND_RUNNING);
}

RULE(team_mates_pool_their_points_and_score_nothing_from_each_other)
{
    rules.teams = 1;
    begin_match(10);
    given("######",
          "#v.>.#",
          "#>...#",
          "#....#",
          "#.^..#",
          "######");
    ticks(2);
    match_score_round();
    expect_score(A, 3); /* C outlasts B and D, and D hits its wall */
    expect_score(C, 3);
    expect_score(B, 2);
    expect_score(D, 2);
}

RULE(the_match_can_go_to_a_rider_that_lost_its_last_round)
{
    begin_match(10);
    lay_round_of_four(); /* to seat them */
    match_wins[seat_of(B)] = 8;
    match_wins[seat_of(D)] = 6;
    play_round_of_four();
    expect_round(D);
    assert_int_equal(match_winner, seat_of(B));
}

RULE(leaders_that_are_level_ride_on_and_never_pass_99)
{
    begin_match(MAX_WINS);
    lay_round_of_four(); /* to seat them */
    match_wins[seat_of(B)] = 99;
    match_wins[seat_of(D)] = 98;
    play_round_of_four();
    assert_int_equal(match_winner, ROUND_RUNNING);
    expect_score(B, 99);
    expect_score(D, 99);
    play_round_of_four();
    assert_int_equal(match_winner, seat_of(D));
}

RULE(a_head_on_scores_alike_for_both)
{
    begin_match(1);
    given("#####",
          "#>.<#",
          "#####");
    ticks(1);
    match_score_round();
    expect_score(A, 1);
    expect_score(B, 1);
    assert_int_equal(match_winner, ROUND_RUNNING);
}

RULE(an_awarded_round_outlasts_all_that_lose_it)
{
    begin_match(10);
    given("####",
          "#>.#",
          "#>.#",
          "#>.#",
          "####");
    round_award(seat_of(B));
    match_score_round();
    expect_score(A, 0);
    expect_score(B, 2);
    expect_score(C, 0);
}

RULE(it_is_match_point_once_taking_a_round_would_be_enough)
{
    begin_match(7);
    play_round_of_four();
    assert_false(points_is_match_point());
    rules.wins = 6;
    assert_true(points_is_match_point());
    rules.scoring = 0;
    assert_false(points_is_match_point());
    rules.wins = 4;
    assert_true(points_is_match_point());
}
