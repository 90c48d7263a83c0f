/* The gliders that a port is given, against the grid. */
#include "game/grid.h"
#include "game/round.h"
#include "player.h"
#include "ui/pace.h"
#include "ui/paint.h"

static unsigned seen[GLIDES];

static void go_to_glider(unsigned glider)
{
    grid_x = glider_x[glider] - paint_left;
    grid_y = glider_y[glider] - paint_top;
}

/* Every cell that it crosses is its own rider's. */
static void expect_on_own_wall(unsigned seat)
{
    const Glide glide = glider_glide[seat];

    go_to_glider(seat);
    assert_int_equal(grid_x, rider_x[seat]);
    assert_int_equal(grid_y, rider_y[seat]);
    assert_int_equal(glider_tile[seat],
                     TILE_RIDERS + seat * RIDER_TILES + WALL_SHAPES + rider_heading[seat]);
    assert_int_equal(glide == GLIDE_DOUBLE, rider_power[seat] == INTENT_BOOST);
    assert_int_equal(glide == GLIDE_STILL, rider_power[seat] == INTENT_TELEPORT);
    for (int cells = glide == GLIDE_DOUBLE ? 2 : glide == GLIDE_STEP; cells; --cells) {
        grid_step(REVERSE_OF(glider_heading[seat]));
        assert_in_range(grid_get(), CELL_TRAIL, CELL_BURNT - 1);
        assert_int_equal(CELL_OWNER_OF(grid_get()), seat);
    }
}

static void expect_burst_on_what_was_hit(unsigned seat)
{
    go_to_glider(seat);
    assert_int_equal(grid_x, rider_target_x[seat]);
    assert_int_equal(grid_y, rider_target_y[seat]);
    assert_int_equal(glider_heading[seat], rider_heading[seat]);
}

static void expect_true_gliders(void)
{
    assert_int_equal(host_glide_frames, pace_beat_frames);
    for (unsigned seat = 0; seat != rules.riders; ++seat) {
        ++seen[glider_glide[seat]];
        if (rider_alive[seat])
            expect_on_own_wall(seat);
        else if (glider_glide[seat] != GLIDE_HIDDEN)
            expect_burst_on_what_was_hit(seat);
    }
}

TEST(a_head_glides_over_its_own_wall_alone_and_bursts_on_what_it_hits)
{
    static const Buttons SCRIPT[] = {
        0,           BUTTON_FIRE, BUTTON_DOWN, BUTTON_SECOND, BUTTON_RIGHT,
        BUTTON_FIRE, BUTTON_UP,   BUTTON_LEFT, BUTTON_DOWN};

    enter_lobby();
    set("MODE", "TURBO");
    start();
    for (unsigned tick = 0; tick != sizeof SCRIPT; ++tick) {
        tap(0, SCRIPT[tick]);
        ride(1);
        expect_true_gliders();
    }
    assert_false(rider_alive[ORANGE]);
    assert_true(seen[GLIDE_STEP] && seen[GLIDE_DOUBLE] && seen[GLIDE_STILL] && seen[GLIDE_CONTACT]);
}

static void expect_no_gliders(void)
{
    for (unsigned glider = 0; glider != GLIDERS; ++glider)
        assert_int_equal(glider_glide[glider], GLIDE_HIDDEN);
}

TEST(nothing_glides_over_a_box_and_the_winner_is_cheered)
{
    enter_lobby();
    start();
    ride(2);
    tap(0, BUTTON_PAUSE);
    await_text("PAUSED");
    expect_no_gliders();
    tap(0, BUTTON_PAUSE);
    await_go();
    ride(1);
    expect_true_gliders();
    crash(SEAT(ORANGE));
    expect_no_gliders();
    assert_int_equal(host_cheered, CYAN);
}
