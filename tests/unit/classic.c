/* The tick, the end of a round, and teams. */
#include "position.h"

RULE(riders_move_a_cell_a_tick_and_leave_a_wall)
{
    given("#######",
          "#>....#",
          "#....<#",
          "#######");
    ticks(2);
    expect_arena("#######",
                 "#aa>..#",
                 "#..<bb#",
                 "#######");
    expect_round(ROUND_RUNNING);
    assert_int_equal(rider_length[seat_of(A)], 3);
}

RULE(a_wall_knows_the_way_in_and_the_way_out)
{
    given("#####",
          "#>..#",
          "#...#",
          "#>..#",
          "#####");
    ticks(1);
    steer(A, SOUTH);
    ticks(1);
    put_cursor(2, 1);
    assert_int_equal(CELL_OWNER_OF(grid_get()), seat_of(A));
    assert_int_equal(CELL_ENTRY_OF(grid_get()), heading_in_game(EAST));
    assert_int_equal(CELL_EXIT_OF(grid_get()), heading_in_game(SOUTH));
}

RULE(a_reversal_is_dropped)
{
    given("######",
          "#.>..#",
          "#.>..#",
          "######");
    steer(A, WEST);
    ticks(2);
    expect_arena("######",
                 "#.aa>#",
                 "#.bb>#",
                 "######");
}

RULE(the_border_and_obstacles_are_solid)
{
    given("#####",
          "#..>#",
          "#>#.#",
          "#>..#",
          "#####");
    ticks(1);
    expect_crashed(A, HIT_SCENERY);
    expect_crashed(B, HIT_SCENERY);
    assert_int_equal(round_crashes, 2);
    expect_round(C);
}

RULE(the_spawn_cell_is_solid_from_the_start)
{
    given("#######",
          "#>....#",
          "#.....#",
          "#>....#",
          "#######");
    ticks(1);
    steer(A, SOUTH);
    ticks(1);
    steer(A, WEST);
    ticks(1);
    steer(A, NORTH);
    ticks(1);
    expect_crashed(A, A);
    expect_round(B);
}

RULE(head_on_at_an_odd_distance_both_want_one_cell)
{
    given("#######",
          "#>...<#",
          "#######");
    ticks(2);
    expect_arena("#######",
                 "#aX.Xb#",
                 "#######");
    expect_crashed(A, B);
    expect_crashed(B, A);
    expect_round(ROUND_DRAWN);
}

RULE(head_on_at_an_even_distance_they_would_swap)
{
    given("######",
          "#>..<#",
          "######");
    ticks(2);
    expect_arena("######",
                 "#aXXb#",
                 "######");
    expect_crashed(A, B);
    expect_crashed(B, A);
    expect_round(ROUND_DRAWN);
}

RULE(riders_that_cross_at_one_cell_both_crash)
{
    given("#####",
          "#.v.#",
          "#>..#",
          "#####");
    ticks(1);
    expect_crashed(A, B);
    expect_crashed(B, A);
}

RULE(a_side_hit_takes_only_the_one_that_hit)
{
    given("#####",
          "#v..#",
          "#>..#",
          "#####");
    ticks(1);
    expect_crashed(A, B);
    expect_round(B);
}

RULE(a_rider_cannot_follow_in_the_cell_that_another_leaves)
{
    given("#####",
          "#>>.#",
          "#####");
    ticks(1);
    expect_crashed(A, B);
    expect_round(B);
}

RULE(a_swerve_leaves_a_wall_in_the_way)
{
    given("####",
          "#><#",
          "#..#",
          "####");
    steer(B, SOUTH);
    ticks(1);
    expect_crashed(A, B);
    expect_round(B);
}

RULE(a_pile_up_of_three_blames_nobody)
{
    given("#####",
          "#.v.#",
          "#>.<#",
          "#>..#",
          "#####");
    ticks(1);
    for (uint8_t rider = A; rider <= C; ++rider)
        expect_crashed(rider, HIT_SCENERY);
    expect_round(D);
}

RULE(a_pile_up_of_four_is_a_draw)
{
    given("#####",
          "#.v.#",
          "#>.<#",
          "#.^.#",
          "#####");
    ticks(1);
    assert_int_equal(round_crashes, 4);
    expect_round(ROUND_DRAWN);
}

RULE(the_last_rider_moving_takes_the_round)
{
    given("######",
          "#...>#",
          "#..>.#",
          "#>...#",
          "######");
    ticks(1);
    expect_round(ROUND_RUNNING);
    ticks(1);
    assert_int_equal(round_crashes, 1);
    expect_round(C);
}

RULE(a_crashed_rider_no_longer_steers)
{
    given("######",
          "#...>#",
          "#>...#",
          "#>...#",
          "######");
    ticks(1);
    steer(A, SOUTH);
    ticks(1);
    assert_int_equal(rider_heading[seat_of(A)], heading_in_game(EAST));
    assert_int_equal(round_crashes, 0);
}

RULE(classic_mode_has_no_powers)
{
    given("########",
          "#>.....#",
          "#>.....#",
          "########");
    steer(A, EAST | INTENT_BOOST);
    steer(B, EAST | INTENT_TELEPORT);
    ticks(1);
    expect_arena("########",
                 "#a>....#",
                 "#b>....#",
                 "########");
}

RULE(a_team_wins_as_soon_as_the_other_is_out)
{
    rules.teams = 1;
    given("######",
          "#>...#",
          "#...>#",
          "#>...#",
          "#..>.#",
          "######");
    ticks(1);
    expect_round(ROUND_RUNNING);
    ticks(1);
    expect_alive(A);
    expect_alive(C);
    expect_round(A);
    expect_round(C);
}

RULE(a_team_mate_is_as_solid_as_a_rival_and_shares_the_win)
{
    rules.teams = 1;
    given("######",
          "#v.>.#",
          "#>...#",
          "#..>.#",
          "######");
    ticks(1);
    expect_crashed(A, C);
    expect_round(ROUND_RUNNING);
    ticks(1);
    expect_round(A);
}

RULE(teams_draw_when_their_last_riders_crash_together)
{
    rules.teams = 1;
    given("#####",
          "#..>#",
          "#..>#",
          "#.>.#",
          "#.>.#",
          "#####");
    ticks(2);
    expect_round(ROUND_DRAWN);
}
