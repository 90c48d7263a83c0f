/* The two simple computer riders. */
#include "ai/random.h"
#include "ai/search/marks.h"
#include "ai/think.h"
#include "position.h"

enum { THROWS = 400, AMPLE_WORK = 6000 };

typedef Heading Steering(void);

static unsigned chosen[HEADINGS];

/* Counts what rider A chooses in this position, under many throws of the dice. */
static void poll(Steering *steering, Work budget, unsigned throws)
{
    random_seed((uint16_t)test_random(UINT16_MAX));
    marks_wipe();
    think_seat = seat_of(A);
    for (Heading heading = 0; heading != HEADINGS; ++heading)
        chosen[heading] = 0;
    while (throws--) {
        think_budget = budget;
        ++chosen[heading_as_drawn(steering())];
    }
}

static void expect_always(Steering *steering, Heading heading)
{
    poll(steering, AMPLE_WORK, 20);
    assert_int_equal(chosen[heading], 20);
}

RULE(rookie_rides_on_while_five_cells_are_clear)
{
    given("#########",
          "#.......#",
          "#>.....##",
          "#......<#",
          "#########");
    expect_always(rookie_steer, EAST);
}

RULE(rookie_turns_either_way_from_a_wall_five_cells_ahead)
{
    given("#########",
          "#.......#",
          "#>....#.#",
          "#......<#",
          "#########");
    poll(rookie_steer, AMPLE_WORK, THROWS);
    assert_int_equal(chosen[NORTH] + chosen[SOUTH], THROWS);
    assert_in_range(chosen[NORTH], THROWS * 4 / 10, THROWS * 6 / 10);
}

RULE(both_take_the_only_open_side)
{
    given("#####",
          "#>#.#",
          "#..<#",
          "#####");
    expect_always(rookie_steer, SOUTH);
    expect_always(hunter_steer, SOUTH);
}

RULE(rookie_rides_on_when_neither_side_is_open)
{
    given("######",
          "#>.#<#",
          "######");
    expect_always(rookie_steer, EAST);
}

RULE(both_hold_their_course_when_trapped)
{
    given("######",
          "#.>#<#",
          "######");
    expect_always(rookie_steer, EAST);
    expect_always(hunter_steer, EAST);
}

RULE(hunter_takes_the_most_room)
{
    given("##########",
          "#....#####",
          "##.#######",
          "##>......#",
          "##.#######",
          "#.......<#",
          "##########");
    expect_always(hunter_steer, SOUTH);
}

TEST(hunter_mostly_rides_straight_and_favours_neither_side)
{
    choose_view(0);
    given("#####",
          "#...#",
          "#.>.#",
          "#..<#",
          "#####");
    poll(hunter_steer, AMPLE_WORK, 10000);
    assert_in_range(chosen[NORTH], 180, 280);
    assert_in_range(chosen[SOUTH], 180, 280);
    assert_int_equal(chosen[WEST], 0);
}

RULE(hunter_avoids_walls_on_any_budget)
{
    given("#####",
          "#...#",
          "#.>##",
          "#..<#",
          "#####");
    for (Work budget = 0; budget < 400; budget += 23) {
        poll(hunter_steer, budget, 2);
        assert_int_equal(chosen[NORTH] + chosen[SOUTH], 2);
    }
}

TEST(the_dice_have_their_full_period_even_from_a_seed_of_zero)
{
    unsigned throws[256] = {0};

    random_seed(0);
    for (unsigned count = 0; count != UINT16_MAX; ++count)
        ++throws[random_byte()];
    for (unsigned face = 0; face != 256; ++face)
        assert_int_equal(throws[face], face ? 256 : 255);
}
