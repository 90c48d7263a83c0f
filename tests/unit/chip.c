/* Chip mode's trails of sixteen cells. */
#include "game/tails.h"
#include "game/wrecks.h"
#include "position.h"

static void ride(uint8_t rider, Heading heading, unsigned cells)
{
    steer(rider, heading);
    ticks(cells);
}

/* B has a straight lane, for as long as A needs. */
static void given_room_for_a_loop(void)
{
    rules.mode = MODE_CHIP;
    given("######################",
          "#>...................#",
          "#....................#",
          "#>...................#",
          "######################");
}

RULE(a_tail_follows_once_the_trail_has_sixteen_cells)
{
    given_room_for_a_loop();
    ride(A, EAST, 1);
    ride(A, SOUTH, 1);
    ride(A, EAST, 13);
    expect_arena("######################",
                 "#aa..................#",
                 "#.aaaaaaaaaaaaa>.....#",
                 "#bbbbbbbbbbbbbbb>....#",
                 "######################");
    ticks(3);
    expect_arena("######################",
                 "#....................#",
                 "#..aaaaaaaaaaaaaaa>..#",
                 "#...bbbbbbbbbbbbbbb>.#",
                 "######################");
    assert_int_equal(rider_length[seat_of(A)], TAIL_LENGTH);
}

RULE(a_tail_leaves_only_after_everybody_has_moved)
{
    given_room_for_a_loop();
    ride(A, EAST, 7);
    ride(A, SOUTH, 1);
    ride(A, WEST, 7);
    ride(A, NORTH, 1);
    expect_crashed(A, A);
}

RULE(a_cell_that_a_tail_has_left_can_be_ridden_again)
{
    given_room_for_a_loop();
    ride(A, EAST, 8);
    ride(A, SOUTH, 1);
    ride(A, WEST, 8);
    ride(A, NORTH, 1);
    expect_round(ROUND_RUNNING);
}

RULE(both_trails_can_be_burnt_after_a_crash_and_nothing_is_blasted)
{
    rules.mode = MODE_CHIP;
    rules.blast = 1;
    given("#######",
          "#>..#.#",
          "#>....#",
          "#######");
    ticks(3);
    expect_round(B);
    wrecks_condemn(seat_of(B));
    while (wrecks_burn())
        grid_changes = 0;
    expect_arena("#######",
                 "#***#.#",
                 "#****.#",
                 "#######");
}

TEST(the_count_of_an_endless_round_never_looks_short_again)
{
    choose_view(0);
    given_room_for_a_loop();
    round_ticks = UINT16_MAX;
    ticks(1);
    assert_int_equal(round_ticks, 0x8000);
}
