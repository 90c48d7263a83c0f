/* Turbo mode: energy, and boosts and teleports at mixed speeds. */
#include "position.h"

#define TURBO_RULE(name) TEST_RUN_BY(in_turbo_mode, name)

static TestBody *turbo_body;

static void set_mode_and_play(void)
{
    rules.mode = MODE_TURBO;
    turbo_body();
}

static void in_turbo_mode(TestBody *body)
{
    turbo_body = body;
    in_every_view(set_mode_and_play);
}

static void expect_energy(uint8_t rider, uint8_t energy)
{
    assert_int_equal(rider_energy[seat_of(rider)], energy);
}

static void expect_both_crashed(void)
{
    expect_crashed(A, B);
    expect_crashed(B, A);
    expect_round(ROUND_DRAWN);
}

TURBO_RULE(a_boost_doubles_the_speed_and_costs_energy_that_comes_back)
{
    given("#########",
          "#>......#",
          "#>......#",
          "#########");
    steer(A, EAST | INTENT_BOOST);
    ticks(2);
    expect_arena("#########",
                 "#aaaa>..#",
                 "#bb>....#",
                 "#########");
    expect_energy(A, ENERGY_FULL - 2 * BOOST_COST);
    expect_energy(B, ENERGY_FULL);
    steer(A, EAST);
    ticks(1);
    expect_energy(A, ENERGY_FULL - 2 * BOOST_COST + ENERGY_REFILL);
}

TURBO_RULE(a_power_needs_its_whole_cost)
{
    given("#######",
          "#>....#",
          "#>....#",
          "#>....#",
          "#>....#",
          "#######");
    rider_energy[seat_of(A)] = BOOST_COST - 1;
    rider_energy[seat_of(B)] = BOOST_COST;
    rider_energy[seat_of(C)] = TELEPORT_COST - 1;
    rider_energy[seat_of(D)] = TELEPORT_COST;
    steer(A, EAST | INTENT_BOOST);
    steer(B, EAST | INTENT_BOOST);
    steer(C, EAST | INTENT_TELEPORT);
    steer(D, EAST | INTENT_TELEPORT);
    ticks(1);
    expect_arena("#######",
                 "#a>...#",
                 "#bb>..#",
                 "#c>...#",
                 "#d...>#",
                 "#######");
    expect_energy(B, 0);
    expect_energy(D, 0);
}

TURBO_RULE(a_boost_cannot_skip_a_wall)
{
    given("######",
          "#>#..#",
          "#>.#.#",
          "######");
    steer(A, EAST | INTENT_BOOST);
    steer(B, EAST | INTENT_BOOST);
    ticks(1);
    expect_arena("######",
                 "#X#..#",
                 "#bX#.#",
                 "######");
    expect_round(ROUND_DRAWN);
}

TURBO_RULE(a_head_on_takes_both_at_every_distance_and_mix_of_speeds)
{
    static const char *const LANES[] = {"#><......#", "#>.<.....#", "#>..<....#", "#>...<...#",
                                        "#>....<..#", "#>.....<.#", "#>......<#"};

    for (size_t lane = 0; lane != COUNT_OF(LANES); ++lane) {
        for (unsigned boosters = 0; boosters != 4; ++boosters) {
            given("##########", LANES[lane], "##########");
            steer(A, boosters & 1 ? EAST | INTENT_BOOST : EAST);
            steer(B, boosters & 2 ? WEST | INTENT_BOOST : WEST);
            while (round_outcome == ROUND_RUNNING)
                ticks(1);
            expect_both_crashed();
        }
    }
}

TURBO_RULE(a_swerve_escapes_a_booster_as_it_would_anybody)
{
    given("####",
          "#><#",
          "#..#",
          "####");
    steer(A, EAST | INTENT_BOOST);
    steer(B, SOUTH);
    ticks(1);
    expect_crashed(A, B);
    expect_round(B);
}

TURBO_RULE(a_teleport_escapes_a_head_on_at_either_speed)
{
    for (Intent power = 0; power <= INTENT_BOOST; power += INTENT_BOOST) {
        given("#######",
              "#><...#",
              "#######");
        steer(A, EAST | INTENT_TELEPORT);
        steer(B, WEST | power);
        ticks(1);
        expect_crashed(B, A);
        expect_round(A);
    }
}

TURBO_RULE(a_booster_gets_to_a_crossing_first)
{
    given("#####",
          "#.v.#",
          "#>..#",
          "#####");
    steer(B, EAST | INTENT_BOOST);
    ticks(1);
    expect_crashed(A, B);
    expect_round(B);
}

TURBO_RULE(a_second_step_ties_with_a_slow_rider_at_a_crossing)
{
    given("######",
          "#..v.#",
          "#>...#",
          "######");
    steer(B, EAST | INTENT_BOOST);
    ticks(1);
    expect_both_crashed();
}

TURBO_RULE(two_boosters_tie_at_a_crossing)
{
    given("#####",
          "#.v.#",
          "#>..#",
          "#...#",
          "#####");
    steer(A, SOUTH | INTENT_BOOST);
    steer(B, EAST | INTENT_BOOST);
    ticks(1);
    expect_both_crashed();
}

TURBO_RULE(a_teleport_flies_over_walls_and_riders_and_leaves_a_gap)
{
    given("########",
          "#>#v#..#",
          "#......#",
          "########");
    steer(A, EAST | INTENT_TELEPORT | INTENT_BOOST);
    ticks(1);
    expect_arena("########",
                 "#a#b#>.#",
                 "#..v...#",
                 "########");
    expect_energy(A, ENERGY_FULL - TELEPORT_COST);
}

TURBO_RULE(another_rider_can_cross_the_gap_in_the_same_tick)
{
    given("#######",
          "#..v..#",
          "#>....#",
          "#.....#",
          "#######");
    steer(A, SOUTH | INTENT_BOOST);
    steer(B, EAST | INTENT_TELEPORT);
    ticks(1);
    expect_arena("#######",
                 "#..a..#",
                 "#b.a.>#",
                 "#..v..#",
                 "#######");
}

TURBO_RULE(a_landing_on_anything_solid_is_a_crash)
{
    given("########",
          "#>...#.#",
          "#>...>.#",
          "########");
    steer(A, EAST | INTENT_TELEPORT);
    steer(B, EAST | INTENT_TELEPORT);
    ticks(1);
    expect_crashed(A, HIT_SCENERY);
    expect_crashed(B, C);
    expect_round(C);
}

TURBO_RULE(a_teleport_ends_at_the_border)
{
    given("#######",
          "#....>#",
          "#...>.#",
          "#..>..#",
          "#.>...#",
          "#######");
    for (uint8_t rider = A; rider <= D; ++rider)
        steer(rider, EAST | INTENT_TELEPORT);
    ticks(1);
    for (uint8_t rider = A; rider <= D; ++rider) {
        expect_crashed(rider, HIT_SCENERY);
        put_cursor(6, rider + 1);
        assert_int_equal(rider_target_x[seat_of(rider)], grid_x);
        assert_int_equal(rider_target_y[seat_of(rider)], grid_y);
    }
}

TURBO_RULE(the_same_landing_takes_both_whatever_the_other_does)
{
    static const struct {
        const char *lane;
        Intent power;
    } RIVALS[] = {
        {"#>....<...#", 0}, {"#>.....<..#", INTENT_BOOST}, {"#>.......<#", INTENT_TELEPORT}};

    for (size_t rival = 0; rival != COUNT_OF(RIVALS); ++rival) {
        given("###########", RIVALS[rival].lane, "###########");
        steer(A, EAST | INTENT_TELEPORT);
        steer(B, WEST | RIVALS[rival].power);
        ticks(1);
        expect_both_crashed();
    }
}

TURBO_RULE(teleports_that_would_swap_cells_both_crash)
{
    given("#######",
          "#>...<#",
          "#######");
    steer(A, EAST | INTENT_TELEPORT);
    steer(B, WEST | INTENT_TELEPORT);
    ticks(1);
    expect_both_crashed();
}

TURBO_RULE(teleports_pass_each_other)
{
    given("########",
          "#.>..<.#",
          "########");
    steer(A, EAST | INTENT_TELEPORT);
    steer(B, WEST | INTENT_TELEPORT);
    ticks(1);
    expect_arena("########",
                 "#<a..b>#",
                 "########");
}

TURBO_RULE(a_booster_takes_a_landing_before_the_teleport_arrives)
{
    given("#######",
          "#....v#",
          "#>....#",
          "#.....#",
          "#######");
    steer(A, SOUTH | INTENT_BOOST);
    steer(B, EAST | INTENT_TELEPORT);
    ticks(1);
    expect_crashed(B, A);
    expect_round(A);
}
