/* Lit rooms and called rounds, as a player sees them. */
#include "ai/ai.h"
#include "game/arena.h"
#include "play/seats.h"
#include "player.h"
#include "records/settings.h"
#include "ui/paint.h"

#include <stdio.h>
#include <string.h>

enum { SETTLING_TICKS = 60 }; /* enough to find and light any rooms */
enum { NOBODY = MAX_RIDERS };

/* The seat that can reach each cell, by a flood fill of the test's own. */
static uint8_t owner[ARENA_WIDE + 2][ARENA_TALL + 2];

static unsigned flood_from(uint8_t x, uint8_t y, uint8_t seat)
{
    grid_x = x;
    grid_y = y;
    if (grid_get() != CELL_FLOOR || owner[x][y] == seat)
        return 0;
    assert_int_equal(owner[x][y], NOBODY);
    owner[x][y] = seat;
    return 1 + flood_from(x - 1, y, seat) + flood_from(x + 1, y, seat) +
           flood_from(x, y - 1, seat) + flood_from(x, y + 1, seat);
}

/* Fails unless the riders are walled apart. */
static void find_rooms(void)
{
    memset(owner, NOBODY, sizeof owner);
    for (uint8_t seat = 0; seat != rules.riders; ++seat) {
        for (Heading heading = 0; heading != HEADINGS && rider_alive[seat]; ++heading) {
            grid_x = rider_x[seat];
            grid_y = rider_y[seat];
            grid_step(heading);
            (void)flood_from(grid_x, grid_y, seat);
        }
    }
}

static uint8_t light_at(unsigned x, unsigned y)
{
    const bool is_lit = host_screen.tiles[y + paint_top][x + paint_left] == TILE_LIT;

    return is_lit ? host_screen.inks[y + paint_top][x + paint_left] : NOBODY;
}

static unsigned count_lit(void)
{
    unsigned cells = 0;

    for (unsigned y = 1; y <= arena_height; ++y)
        for (unsigned x = 1; x <= arena_width; ++x)
            cells += light_at(x, y) != NOBODY;
    return cells;
}

static void expect_every_room_lit(void)
{
    find_rooms();
    for (unsigned y = 1; y <= arena_height; ++y)
        for (unsigned x = 1; x <= arena_width; ++x)
            if (owner[x][y] != NOBODY)
                assert_int_equal(light_at(x, y), owner[x][y]);
}

static void put_wall(uint8_t x)
{
    grid_x = x;
    for (grid_y = arena_height; grid_y; --grid_y)
        grid_put(CELL_OBSTACLE);
}

/* An Ace takes the person's place, and a wall parts the left of the floor from the right. */
static void part_riders(int off_centre)
{
    riding_pad[ORANGE] = NO_PAD;
    for (uint8_t seat = 0; seat != MAX_RIDERS; ++seat)
        ai_level[seat] = LEVEL_ACE;
    put_wall((uint8_t)(arena_width / 2 + off_centre));
    put_wall((uint8_t)(arena_width / 2 + off_centre + 1));
}

static void start_parted(int off_centre)
{
    settings[SETTING_STARTS] = 0;
    start();
    part_riders(off_centre);
}

static bool shows_sizes(void)
{
    return strpbrk(screen_row(0), "0123456789") && !strstr(screen_row(0), "CYAN");
}

static bool is_called(void)
{
    return row_showing("MOST ROOM WINS") >= 0;
}

TEST(a_new_player_has_rounds_called_and_can_choose_not_to)
{
    enter_lobby();
    choose("OPTIONS");
    expect_row("CALL ROUNDS", "ON");
    set("CALL ROUNDS", "OFF");
    choose("BACK");
    start_parted(6);
    ride(SETTLING_TICKS);
    assert_int_equal(count_lit(), 0);
    assert_false(shows_sizes());
}

static void expect_call_for(uint8_t seat, int off_centre)
{
    enter_lobby();
    start_parted(off_centre);
    assert_true(run_until(is_called, 2U * host_rate));
    expect_every_room_lit();
    await_text("FIRE:GO");
    assert_int_equal(match_wins[seat], 1);
    assert_int_equal(rider_hit[!seat], HIT_NOTHING);
    assert_false(shows_sizes());
}

TEST(a_clearly_larger_room_is_called_at_once_for_either_seat)
{
    expect_call_for(ORANGE, 7);
    expect_call_for(CYAN, -7);
}

TEST(close_rooms_are_lit_and_measured_and_ridden_out)
{
    unsigned orange, cyan;

    enter_lobby();
    start_parted(0);
    ride(SETTLING_TICKS);
    expect_every_room_lit();
    assert_int_equal(sscanf(screen_row(0), "%*[ ~]%u%*[ ~]%u", &orange, &cyan), 2);
    const unsigned half = (arena_width / 2U - 1) * arena_height;
    assert_in_range(orange, half - SETTLING_TICKS - 20, half - SETTLING_TICKS + 20);
    assert_in_range(cyan, half - SETTLING_TICKS - 20, half - SETTLING_TICKS + 20);
}

TEST(the_light_comes_back_where_the_pause_box_was)
{
    enter_lobby();
    start_parted(0);
    ride(SETTLING_TICKS);
    tap(0, BUTTON_PAUSE);
    await_text("PAUSED");
    run_frames(host_rate);
    choose("RESUME");
    await_go();
    ride(SETTLING_TICKS);
    expect_every_room_lit();
    assert_true(shows_sizes());
}

static bool is_dark_with_score(void)
{
    return !count_lit() && strstr(screen_row(0), "CYAN");
}

TEST(rooms_that_join_again_go_dark_and_the_score_comes_back)
{
    enter_lobby();
    start_parted(0);
    ride(SETTLING_TICKS);
    assert_false(is_dark_with_score());
    /* Orange lands in cyan's room, as if by teleport. */
    find_rooms();
    for (uint8_t x = arena_width; x; --x) {
        if (owner[x][arena_height / 2] == CYAN) {
            rider_x[ORANGE] = x;
            rider_y[ORANGE] = arena_height / 2;
        }
    }
    assert_true(run_until(is_dark_with_score, 4U * host_rate));
    assert_int_equal(round_outcome, ROUND_RUNNING);
}

static bool drains_energy_until_lit(void)
{
    memset(rider_energy, 0, sizeof rider_energy);
    return round_ticks == SETTLING_TICKS || is_called();
}

TEST(in_turbo_rooms_are_lit_but_never_called)
{
    enter_lobby();
    set("MODE", "TURBO");
    start_parted(7);
    assert_true(run_until(drains_energy_until_lit, 20U * host_rate));
    assert_false(is_called());
    expect_every_room_lit();
}

static void start_three_parted(const char *option, const char *value)
{
    enter_lobby();
    set("GREEN", "ACE");
    if (option)
        set_option(option, value);
    start_parted(0);
    for (grid_x = arena_width / 2; grid_x; --grid_x) {
        grid_y = arena_height / 2;
        grid_put(CELL_OBSTACLE);
    }
    put_wall(arena_width / 2 - 1);
    put_wall(arena_width / 2 - 2);
}

TEST(three_riders_are_not_called_while_a_crash_could_open_the_walls)
{
    start_three_parted(NULL, NULL);
    assert_true(run_until(is_called, 3U * host_rate));

    start_three_parted("CRASH BLAST", "ON");
    assert_false(run_until(is_called, 3U * host_rate));
    assert_true(shows_sizes());
}

TEST(a_gauntlet_stage_can_be_called)
{
    enter_lobby();
    set("MODE", "GAUNTLET");
    choose("START");
    choose("RIDE");
    await_go();
    part_riders(7);
    await_text("STAGE CLEAR");
    assert_in_range(round_ticks, 1, SETTLING_TICKS);
    expect_text("SCORE");
}

static bool is_called_or_over(void)
{
    return is_called() || row_showing("FIRE:GO") >= 0;
}

TEST(every_call_of_seeded_rounds_finds_the_riders_apart_and_lights_their_rooms)
{
    unsigned calls = 0;

    enter_lobby();
    set("GREEN", "ACE");
    set_option("ROUNDS TO WIN", "9");
    start();
    riding_pad[ORANGE] = NO_PAD;
    memset(ai_level, LEVEL_ACE, sizeof ai_level);
    for (unsigned round = 0; round != 8; ++round) {
        assert_true(run_until(is_called_or_over, 120U * host_rate));
        if (is_called()) {
            ++calls;
            expect_every_room_lit();
        }
        await_text("FIRE:GO");
        tap(0, BUTTON_FIRE);
        await_go();
    }
    assert_true(calls > 1);
}
