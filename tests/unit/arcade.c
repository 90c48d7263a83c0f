/* Arcade's rules, position by position. A crashed rider here is a person. */
#include "../sim/arcade.h"
#include "ai/ai.h"
#include "ai/think.h"
#include "features/arcade/rules/border.h"
#include "features/arcade/rules/pickups.h"
#include "features/arcade/rules/tick.h"
#include "game/arena.h"
#include "game/mode.h"
#include "position.h"

#include <string.h>

/* Every rider is a person. No pick-up comes by itself, and no gap for a long time. */
#undef given
#define given(...) given_arcade(ROWS(__VA_ARGS__))

static void given_arcade(const char *const *rows)
{
    arcade_choose(0);
    memset(ai_level, LEVEL_PERSON, sizeof ai_level);
    given_rows(rows);
    gap_ticks = UINT8_MAX;
}

static void fire(uint8_t rider, Item item, Heading heading)
{
    item_held[seat_of(rider)] = item;
    steer(rider, heading | INTENT_FIRE);
}

static void lay_pickup(Item item, uint8_t column, uint8_t row)
{
    put_cursor(column, row);
    pickup_x[0] = grid_x;
    pickup_y[0] = grid_y;
    wave_item[0] = item;
    wave_turns[0] = UINT8_MAX;
}

static void expect_held(uint8_t rider, Item item)
{
    assert_int_equal(item_held[seat_of(rider)], item);
}

/* ---- Gaps ---- */

RULE(arcade_leaves_gaps_in_every_wall_at_once)
{
    given("##########",
          "#>.......#",
          "#.......<#",
          "##########");
    gap_ticks = 1 + GAP_LENGTH;
    ticks(6);
    expect_arena("##########",
                 "#a..aaa>.#",
                 "#.<bbb..b#",
                 "##########");
}

RULE(arcade_lets_a_rival_through_a_gap)
{
    given("########",
          "#......#",
          "#>.....#",
          "#......#",
          "#......#",
          "#..^...#",
          "########");
    gap_ticks = 1 + GAP_LENGTH;
    steer(B, WEST);
    ticks(1);
    steer(B, NORTH);
    ticks(4);
    expect_arena("########",
                 "#.^....#",
                 "#ab.aa>#",
                 "#.b....#",
                 "#......#",
                 "#..b...#",
                 "########");
}

RULE(arcade_fuse_goes_out_at_a_gap)
{
    given("############",
          "#>.....#...#",
          "#>.........#",
          "#>.........#",
          "############");
    gap_ticks = 1 + GAP_LENGTH;
    ticks(9);
    expect_arena("############",
                 "#a..***#...#",
                 "#b..bbbbbb>#",
                 "#c..cccccc>#",
                 "############");
}

/* ---- Picking up ---- */

RULE(arcade_rider_takes_a_pickup_in_place_of_its_own)
{
    given("#######",
          "#>....#",
          "#>....#",
          "#######");
    item_held[seat_of(A)] = ITEM_SLOW;
    lay_pickup(ITEM_BOMB, 3, 1);
    ticks(1);
    expect_held(A, ITEM_SLOW);
    ticks(1);
    expect_held(A, ITEM_BOMB);
    expect_held(B, ITEM_NONE);
    assert_int_equal(pickup_x[0], 0);
}

RULE(arcade_two_riders_at_one_pickup_both_crash_and_it_stays)
{
    given("#####",
          "#>.<#",
          "#>..#",
          "#####");
    lay_pickup(ITEM_GHOST, 2, 1);
    ticks(1);
    expect_crashed(A, B);
    expect_crashed(B, A);
    expect_held(A, ITEM_NONE);
    expect_held(B, ITEM_NONE);
    assert_int_not_equal(pickup_x[0], 0);
}

RULE(arcade_burst_takes_a_pickup_in_passing_before_a_rival_arrives)
{
    given("######",
          "#>...#",
          "#....#",
          "#..^.#",
          "######");
    lay_pickup(ITEM_SHOT, 3, 1);
    fire(A, ITEM_BURST, EAST);
    ticks(2);
    expect_held(A, ITEM_SHOT);
    expect_crashed(B, A);
}

RULE(arcade_fire_with_empty_hands_does_nothing)
{
    given("######",
          "#>.#.#",
          "#>...#",
          "######");
    fire(A, ITEM_NONE, EAST);
    ticks(2);
    expect_crashed(A, HIT_SCENERY);
}

/* ---- The shot ---- */

RULE(arcade_shot_opens_only_the_first_wall_ahead)
{
    given("###########",
          "#>....##..#",
          "#>........#",
          "###########");
    fire(A, ITEM_SHOT, EAST);
    ticks(3);
    expect_held(A, ITEM_NONE);
    expect_arena("###########",
                 "#aaa>..#..#",
                 "#bbb>.....#",
                 "###########");
}

RULE(arcade_shot_at_point_blank_saves_its_rider_but_not_from_the_border)
{
    given("#####",
          "#>#.#",
          "#..>#",
          "#####");
    fire(A, ITEM_SHOT, EAST);
    fire(B, ITEM_SHOT, EAST);
    ticks(1);
    expect_arena("#####",
                 "#a>.#",
                 "#..X#",
                 "#####");
}

RULE(arcade_crossing_shots_pass_each_other)
{
    given("#######",
          "#..v..#",
          "#.....#",
          "#>...##",
          "#.....#",
          "#..#..#",
          "#######");
    fire(A, ITEM_SHOT, SOUTH);
    fire(B, ITEM_SHOT, EAST);
    ticks(1);
    steer(A, EAST);
    ticks(1);
    expect_arena("#######",
                 "#..a..#",
                 "#..a>.#",
                 "#bb>..#",
                 "#.....#",
                 "#.....#",
                 "#######");
}

RULE(arcade_shots_head_on_pass_each_other_and_the_heads)
{
    given("#########",
          "#>.....<#",
          "#.......#",
          "#########");
    fire(A, ITEM_SHOT, EAST);
    fire(B, ITEM_SHOT, WEST);
    ticks(2);
    expect_arena("#########",
                 "#a.>.<.b#",
                 "#.......#",
                 "#########");
}

RULE(arcade_two_shots_at_one_wall_are_both_spent_on_it)
{
    given("#######",
          "#...v.#",
          "#.....#",
          "#.....#",
          "#>..###",
          "#...#.#",
          "#######");
    fire(A, ITEM_SHOT, SOUTH);
    fire(B, ITEM_SHOT, EAST);
    ticks(2);
    expect_arena("#######",
                 "#...a.#",
                 "#...a.#",
                 "#...v.#",
                 "#bb>.##",
                 "#...#.#",
                 "#######");
}

RULE(arcade_shot_flies_over_a_floor_cell_that_is_being_entered)
{
    given("#######",
          "#..v..#",
          "#>..#.#",
          "#######");
    fire(B, ITEM_SHOT, EAST);
    ticks(1);
    expect_arena("#######",
                 "#..a..#",
                 "#b>v..#",
                 "#######");
}

RULE(arcade_shot_opens_a_wall_too_late_for_a_rival_that_is_entering_it)
{
    given("#######",
          "#...v.#",
          "#>..#.#",
          "#######");
    fire(B, ITEM_SHOT, EAST);
    ticks(1);
    expect_arena("#######",
                 "#...X.#",
                 "#b>...#",
                 "#######");
}

RULE(arcade_shot_at_point_blank_and_a_rival_that_want_one_wall_both_crash)
{
    given("######",
          "#.v..#",
          "#>##.#",
          "######");
    fire(B, ITEM_SHOT, EAST);
    ticks(1);
    expect_round(ROUND_DRAWN);
    expect_arena("######",
                 "#.X..#",
                 "#X.#.#",
                 "######");
}

/* ---- The ghost ---- */

RULE(arcade_ghost_passes_one_wall_and_mends_it)
{
    given("###########",
          "#.>..#.#..#",
          "#>........#",
          "###########");
    ticks(1);
    fire(A, ITEM_GHOST, EAST);
    ticks(4);
    expect_crashed(A, HIT_SCENERY);
    expect_arena("###########",
                 "#.a.aaX#..#",
                 "#bbbbb>...#",
                 "###########");
}

RULE(arcade_ghost_that_ends_inside_a_wall_crashes_there)
{
    given("#########",
          "#>###...#",
          "#>####..#",
          "#########");
    fire(A, ITEM_GHOST, EAST);
    fire(B, ITEM_GHOST, EAST);
    ticks(4);
    expect_crashed(B, HIT_SCENERY);
    expect_arena("#########",
                 "#aaaa>..#",
                 "#bbbX#..#",
                 "#########");
}

RULE(arcade_ghost_whose_time_ends_inside_a_wall_crashes_there)
{
    given("#######",
          "#>.##.#",
          "#>....#",
          "#######");
    fire(A, ITEM_GHOST, EAST);
    ticks(1);
    item_ticks[seat_of(A)] = 2;
    ticks(2);
    expect_crashed(A, HIT_SCENERY);
    assert_int_equal(rider_length[seat_of(A)], 3);
}

RULE(arcade_ghost_passes_neither_a_head_nor_the_border)
{
    given("#####",
          "#>^.#",
          "#####");
    fire(A, ITEM_GHOST, EAST);
    fire(B, ITEM_GHOST, NORTH);
    ticks(1);
    expect_crashed(A, B);
    expect_crashed(B, HIT_SCENERY);
}

RULE(arcade_ghost_and_a_rival_that_want_one_wall_both_crash)
{
    given("#####",
          "#>#<#",
          "#####");
    fire(A, ITEM_GHOST, EAST);
    ticks(1);
    expect_round(ROUND_DRAWN);
}

/* ---- The bomb ---- */

RULE(arcade_bomb_clears_five_by_five)
{
    given("##########",
          "##########",
          "##########",
          "##########",
          "####>#####",
          "##########",
          "##########",
          "##########",
          "#>.......#",
          "##########");
    fire(A, ITEM_BOMB, EAST);
    ticks(2);
    steer(A, NORTH);
    ticks(1);
    expect_arena("##########",
                 "##########",
                 "###.....##",
                 "###...^.##",
                 "###..aa.##",
                 "###.....##",
                 "###.....##",
                 "##########",
                 "#bbb>....#",
                 "##########");
}

RULE(arcade_bomb_in_a_corner_of_the_widest_floor_stays_within_it)
{
    given("########################################",
          "###..................................###",
          "###..................................###",
          "###>.................................>.#",
          "########################################");
    fire(B, ITEM_BOMB, EAST);
    ticks(1);
    steer(B, NORTH);
    ticks(2);
    expect_arena("########################################",
                 "###...................................^#",
                 "###...................................b#",
                 "###aaa>...............................b#",
                 "########################################");
}

RULE(arcade_bomb_spares_the_border_and_the_heads)
{
    given("######",
          "#>.#.#",
          "#>...#",
          "######");
    fire(A, ITEM_BOMB, EAST);
    ticks(1);
    expect_arena("######",
                 "#.>..#",
                 "#.>..#",
                 "######");
}

/* ---- Speed ---- */

RULE(arcade_burst_doubles_the_speed_and_ends_short_of_a_wall)
{
    given("#########",
          "#>......#",
          "#>......#",
          "#########");
    fire(A, ITEM_BURST, EAST);
    ticks(4);
    assert_int_equal(item_used[seat_of(A)], ITEM_NONE);
    expect_arena("#########",
                 "#aaaaaa>#",
                 "#bbbb>..#",
                 "#########");
}

RULE(arcade_burst_takes_a_corner_at_single_speed)
{
    given("######",
          "#>...#",
          "#....#",
          "#....#",
          "#....#",
          "#>...#",
          "######");
    fire(A, ITEM_BURST, EAST);
    ticks(1);
    steer(A, SOUTH);
    ticks(2);
    expect_arena("######",
                 "#aa..#",
                 "#.a..#",
                 "#.a..#",
                 "#.v..#",
                 "#bbb>#",
                 "######");
}

RULE(arcade_slow_halves_the_rivals_speed_and_spares_a_team_mate)
{
    rules.teams = 1;
    given("##########",
          "#>.......#",
          "#>.......#",
          "#>.......#",
          "#>.......#",
          "##########");
    fire(A, ITEM_SLOW, EAST);
    ticks(7);
    expect_arena("##########",
                 "#aaaaaaa>#",
                 "#bbbb>...#",
                 "#ccccccc>#",
                 "#dddd>...#",
                 "##########");
}

RULE(arcade_two_that_slow_each_other_are_both_slowed)
{
    given("########",
          "#>.....#",
          "#>.....#",
          "########");
    fire(A, ITEM_SLOW, EAST);
    fire(B, ITEM_SLOW, EAST);
    ticks(5);
    expect_arena("########",
                 "#aaa>..#",
                 "#bbb>..#",
                 "########");
}

RULE(arcade_slowed_riders_second_turn_in_a_cell_waits_for_the_next)
{
    given("#########",
          "#>......#",
          "#.......#",
          "#>......#",
          "#########");
    fire(A, ITEM_SLOW, EAST);
    ticks(2);
    steer(B, NORTH);
    ticks(1);
    steer(B, WEST);
    ticks(3);
    expect_arena("#########",
                 "#aaaaaa>#",
                 "#.<b....#",
                 "#bbb....#",
                 "#########");
}

/* ---- The border ---- */

static void expect_on_border(uint8_t rider, uint8_t column, uint8_t row)
{
    put_cursor(column, row);
    assert_int_equal(border_x[seat_of(rider)], grid_x);
    assert_int_equal(border_y[seat_of(rider)], grid_y);
}

/* A crashes at once, and is ready to throw. B and C ride east, a cell a tick. */
static void given_a_crashed_person(void)
{
    given("######################",
          "#...............^....#",
          "#>...................#",
          "#>...................#",
          "#....................#",
          "######################");
    ticks(1);
    item_ticks[seat_of(A)] = 1;
}

/* Throws at the second row. The block is due in the ninth tick. */
static void throw_block(void)
{
    steer(A, INTENT_FIRE);
    ticks(1);
    steer(A, NORTH);
    ticks(1);
    steer(A, INTENT_FIRE);
    ticks(1);
    steer(A, NORTH);
    assert_int_equal(item_used[seat_of(A)], ITEM_BLOCK);
    ticks(6);
}

static Cell cell_at(uint8_t column, uint8_t row)
{
    put_cursor(column, row);
    return grid_get();
}

RULE(arcade_crashed_person_rides_the_border_round_a_corner)
{
    given_a_crashed_person();
    expect_on_border(A, 16, 0);
    steer(A, SOUTH | INTENT_RIDE);
    ticks(1);
    steer(A, NORTH + INTENT_RIDE);
    ticks(1);
    steer(A, EAST);
    ticks(1);
    expect_on_border(A, 16, 0);
    steer(A, EAST | INTENT_RIDE);
    ticks(7);
    expect_on_border(A, 21, 0);
    steer(A, SOUTH | INTENT_RIDE);
    ticks(2);
    expect_on_border(A, 21, 2);
}

RULE(arcade_block_is_announced_and_then_falls_five_cells_from_a_head)
{
    given_a_crashed_person();
    put_cursor(17, 0);
    border_x[seat_of(A)] = grid_x;
    border_y[seat_of(A)] = grid_y;
    throw_block();
    assert_int_equal(cell_at(17, 2), CELL_FLOOR);
    ticks(1);
    assert_int_equal(cell_at(17, 2), CELL_OBSTACLE);
    ticks(5);
    expect_crashed(B, HIT_SCENERY);
}

RULE(arcade_block_never_falls_within_four_cells_of_a_head)
{
    given_a_crashed_person();
    throw_block();
    ticks(1);
    assert_true(CELL_IS_HEAD(cell_at(12, 2)));
    assert_int_equal(cell_at(16, 2), CELL_FLOOR);
}

RULE(arcade_block_does_not_fall_on_a_cell_that_is_being_entered)
{
    given_a_crashed_person();
    put_cursor(12, 0);
    border_x[seat_of(A)] = grid_x;
    border_y[seat_of(A)] = grid_y;
    throw_block();
    ticks(1);
    expect_alive(B);
    assert_int_equal(cell_at(12, 2), rider_head[seat_of(B)]);
}

RULE(arcade_crashed_person_must_reload_between_blocks)
{
    given_a_crashed_person();
    throw_block();
    steer(A, INTENT_FIRE);
    ticks(8);
    assert_int_equal(item_used[seat_of(A)], ITEM_RELOAD);
}

RULE(arcade_crashed_computer_stays_off_the_border)
{
    given("#####",
          "#..>#",
          "#>..#",
          "#>..#",
          "#####");
    ai_level[seat_of(A)] = LEVEL_HUNTER;
    ticks(2);
    assert_int_equal(border_x[seat_of(A)], OFF_BORDER);
}

/* ---- The computer riders ---- */

static void expect_amended(Heading chosen, Intent amended)
{
    steer(A, chosen);
    ai_level[seat_of(A)] = LEVEL_HUNTER;
    think_budget = WORK(90000);
    mode_call(HOOK_BUDGET);
    mode_call(HOOK_THINK);
    assert_int_equal(rider_intent[seat_of(A)],
                     (amended & INTENT_FIRE) | heading_in_game(amended & INTENT_HEADING));
}

RULE(arcade_cornered_computer_shoots_the_wall_that_has_floor_behind_it)
{
    given("########",
          "#..#...#",
          "#..#...#",
          "#.#>##.#",
          "#..#...#",
          "#......#",
          "#>.....#",
          "########");
    expect_amended(EAST, EAST);
    item_held[seat_of(A)] = ITEM_SHOT;
    expect_amended(EAST, SOUTH | INTENT_FIRE);
}

RULE(arcade_computer_keeps_an_escape_until_it_needs_it)
{
    given("########",
          "#>.....#",
          "#>.....#",
          "########");
    item_held[seat_of(A)] = ITEM_BOMB;
    expect_amended(EAST, EAST);
}

RULE(arcade_computer_turns_for_a_pickup_but_not_into_another_room)
{
    given("############",
          "#.>........#",
          "#..........#",
          "#..........#",
          "#..........#",
          "#..........#",
          "#.........<#",
          "############");
    lay_pickup(ITEM_BOMB, 2, 3);
    memset(pickup_x, pickup_x[0], WAVE_SIZE);
    memset(pickup_y, pickup_y[0], WAVE_SIZE);
    expect_amended(EAST, SOUTH);
    put_cursor(3, 2);
    grid_put(CELL_OBSTACLE);
    expect_amended(EAST, EAST);
}
