/* The sprint, and the riders' ways out of a stalemate. make bench-endings sweeps every set-up. */
#include "ai/ai.h"
#include "ai/sprint.h"
#include "game/match.h"
#include "position.h"

#include <string.h>

static Outcome end_sprint(void)
{
    round_sprint = 1;
    return sprint_follow();
}

RULE(the_most_territory_takes_a_round_that_the_sprint_has_not_decided)
{
    given("############",
          "#..>....<..#",
          "#..........#",
          "#.....######",
          "############");
    assert_int_equal(end_sprint(), seat_of(A));
    round_award(seat_of(A));
    expect_round(A);
    expect_alive(A);
    assert_false(rider_alive[seat_of(B)]);
    assert_int_equal(rider_hit[seat_of(B)], HIT_NOTHING);
}

RULE(equal_territory_is_a_draw_at_an_odd_distance_too)
{
    given("############",
          "#..>....<..#",
          "#..........#",
          "############");
    assert_int_equal(end_sprint(), ROUND_DRAWN);
}

RULE(a_rider_with_no_way_out_has_no_territory)
{
    given("#########",
          "#...#>#.#",
          "#.>.###^#",
          "#########");
    assert_int_equal(end_sprint(), seat_of(B));
}

RULE(team_mates_count_their_territory_together)
{
    rules.teams = 1;
    given("####################",
          "#>...#>.....#>...#>#",
          "####################");
    assert_int_equal(end_sprint(), rider_side[seat_of(A)]);
}

TEST(territory_is_counted_beyond_a_byte)
{
    rules = (Rules){.riders = MIN_RIDERS, .wide = 1};
    match_begin(1);
    match_begin_round();
    for (grid_y = 1; grid_y != 4; ++grid_y) {
        grid_x = 1;
        grid_put(CELL_OBSTACLE);
    }
    assert_int_equal(end_sprint(), 1);
}

static void seat_levels(Level first, Level second, Level third)
{
    rules = (Rules){.speed = SPEED_NORMAL, .riders = 3, .wins = 1};
    memcpy(ai_level, (Level[]){first, second, third, LEVEL_PERSON}, sizeof ai_level);
    match_begin(1);
    match_begin_round();
}

TEST(the_sprint_begins_only_once_the_last_person_is_out)
{
    seat_levels(LEVEL_PERSON, LEVEL_PERSON, LEVEL_ACE);
    rider_alive[0] = 0;
    assert_int_equal(sprint_follow(), ROUND_RUNNING);
    assert_int_equal(round_sprint, 0);
    rider_alive[1] = 0;
    assert_int_equal(sprint_follow(), ROUND_RUNNING);
    assert_int_equal(round_sprint, SPRINT_TICKS);

    seat_levels(LEVEL_ACE, LEVEL_ACE, LEVEL_ACE);
    rider_alive[0] = 0;
    assert_int_equal(sprint_follow(), ROUND_RUNNING);
    assert_int_equal(round_sprint, 0);
}

TEST(an_award_counts_as_a_win_and_as_nobodys_crash)
{
    static const uint8_t NO_HITS[sizeof match_hits];

    seat_levels(LEVEL_ACE, LEVEL_ACE, LEVEL_ACE);
    round_award(2);
    match_score_round();
    assert_int_equal(match_winner, 2);
    assert_memory_equal(match_hits, NO_HITS, sizeof match_hits);
}

static unsigned count_draws(Level level, unsigned rounds)
{
    unsigned draws = 0;

    memset(ai_level, level, sizeof ai_level);
    match_begin(1982);
    for (; rounds; --rounds) {
        match_begin_round();
        ai_begin_round();
        while (round_outcome == ROUND_RUNNING) {
            ai_think();
            round_tick();
        }
        draws += round_outcome == ROUND_DRAWN;
        ++match_rounds;
    }
    return draws;
}

TEST(four_fast_champions_do_not_ride_mirror_images)
{
    rules = (Rules){.speed = SPEED_FAST, .riders = MAX_RIDERS};
    assert_in_range(count_draws(LEVEL_CHAMPION, 12), 0, 4);
}

TEST(two_hunters_give_way_to_each_other)
{
    rules = (Rules){.mode = MODE_CHIP, .speed = SPEED_CHIP, .riders = MIN_RIDERS};
    assert_in_range(count_draws(LEVEL_HUNTER, 12), 0, 4);
}
