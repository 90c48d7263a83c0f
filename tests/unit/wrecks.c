/* What follows a crash: the fuse, vanishing trails and blasts. */
#include "game/wrecks.h"
#include "position.h"

static void burn_out(void)
{
    do
        grid_changes = 0;
    while (wrecks_burn());
}

RULE(a_crashed_trail_burns_back_from_the_head_and_stays_solid)
{
    given("#############",
          "#>.......#..#",
          "#>..........#",
          "#>..........#",
          "#############");
    ticks(9);
    expect_arena("#############",
                 "#aa******#..#",
                 "#bbbbbbbbb>.#",
                 "#ccccccccc>.#",
                 "#############");
    assert_int_equal(wreck_age[seat_of(A)], 2);
    burn_out();
    assert_int_equal(rider_length[seat_of(A)], 0);
    assert_int_equal(wreck_age[seat_of(A)], WRECK_OLD);
}

static void ride_beside_a_crashed_trail(void)
{
    given("#######",
          "#>.#..#",
          "#...<.#",
          "#>....#",
          "#######");
    ticks(2);
}

RULE(a_burnt_wall_is_still_its_riders)
{
    ride_beside_a_crashed_trail();
    ticks(1);
    steer(B, NORTH);
    ticks(1);
    expect_crashed(B, A);
}

RULE(a_vanished_wall_can_be_ridden_over)
{
    rules.vanish = 1;
    ride_beside_a_crashed_trail();
    ticks(1);
    steer(B, NORTH);
    ticks(1);
    expect_arena("#######",
                 "#^.#..#",
                 "#bbbb.#",
                 "#cccc>#",
                 "#######");
}

RULE(a_wall_vanishes_only_after_everybody_has_moved)
{
    rules.vanish = 1;
    ride_beside_a_crashed_trail();
    steer(B, NORTH);
    ticks(1);
    expect_crashed(B, A);
}

RULE(a_fuse_jumps_the_gap_of_a_teleport)
{
    rules.mode = MODE_TURBO;
    given("#########",
          "#>..#...#",
          "#>......#",
          "#########");
    ticks(1);
    steer(A, EAST | INTENT_TELEPORT);
    ticks(1);
    steer(A, NORTH);
    ticks(1);
    burn_out();
    expect_arena("#########",
                 "#**.#.*.#",
                 "#bbb>...#",
                 "#########");
}

RULE(a_blast_clears_three_by_three_round_the_impact)
{
    rules.blast = 1;
    given("#########",
          "#..####.#",
          "#..####.#",
          "#>..###.#",
          "#..####.#",
          "#>......#",
          "#########");
    ticks(3);
    burn_out();
    expect_arena("#########",
                 "#..####.#",
                 "#.....#.#",
                 "#**...#.#",
                 "#.....#.#",
                 "#bbb>...#",
                 "#########");
}

RULE(a_blast_spares_the_border_and_living_heads_but_not_their_walls)
{
    rules.blast = 1;
    given("######",
          "#.^..#",
          "#>...#",
          "######");
    steer(A, EAST);
    ticks(1);
    steer(A, NORTH);
    ticks(1);
    expect_arena("######",
                 "#....#",
                 "#bb>.#",
                 "######");

    given("######",
          "#.v..#",
          "#.>..#",
          "######");
    ticks(1);
    expect_arena("######",
                 "#....#",
                 "#..>.#",
                 "######");
}

RULE(a_blast_in_a_corner_stays_within_the_grid)
{
    rules.blast = 1;
    given("####",
          "#^.#",
          "#.>#",
          "####");
    ticks(1);
    expect_arena("####",
                 "#..#",
                 "#..#",
                 "####");
}

RULE(a_fuse_crosses_a_hole_and_leaves_the_wall_that_was_built_in_it)
{
    rules.blast = 1;
    given("############",
          "#.......<..#",
          "#>.........#",
          "#..........#",
          "#..........#",
          "#..........#",
          "#..........#",
          "#..^.......#",
          "############");
    ticks(5);
    expect_crashed(C, B);
    steer(A, SOUTH);
    ticks(1);
    steer(B, NORTH);
    ticks(1);
    expect_round(A);
    burn_out();
    expect_arena("############",
                 "#..a.a.....#",
                 "#*.a.*.....#",
                 "#..v.......#",
                 "#..*.......#",
                 "#..*.......#",
                 "#..*.......#",
                 "#..*.......#",
                 "############");
}

/* A rider can add two steps and a tail, or one step and a blast, or its fuse. */
enum { MOST_CHANGES_A_RIDER = 2 + 3 * 3 };
_Static_assert(FUSE_SPEED <= (int)MOST_CHANGES_A_RIDER, "a fuse outruns the bound");
_Static_assert(MAX_RIDERS *MOST_CHANGES_A_RIDER <= GRID_MAX_CHANGES, "a tick can overflow");

RULE(the_busiest_tick_fits_the_list_of_changes)
{
    rules.mode = MODE_TURBO;
    rules.blast = 1;
    given("###############",
          "###############",
          "#>.#######>.###",
          "###############",
          "###############",
          "#>.#######>.###",
          "###############",
          "###############");
    for (uint8_t rider = A; rider <= D; ++rider)
        steer(rider, EAST | INTENT_BOOST);
    ticks(1);
    assert_int_equal(grid_changes, MAX_RIDERS * MOST_CHANGES_A_RIDER);
}
