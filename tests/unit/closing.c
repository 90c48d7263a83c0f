/* The border that closes in. */
#include "game/closing.h"
#include "game/arena.h"
#include "position.h"

#include <stdbool.h>

enum { MINUTE = 450, FIRST_WARNING = 426, MOST_TICKS = 1000 };

static void open_floor(uint8_t width, uint8_t height)
{
    rules = (Rules){.mode = MODE_CHIP, .speed = SPEED_CHIP};
    arena_open(width, height);
    round_begin();
}

static Cell cell_at(unsigned x, unsigned y)
{
    grid_x = (uint8_t)x;
    grid_y = (uint8_t)y;
    return grid_get();
}

static unsigned count_floor(void)
{
    unsigned cells = 0;

    for (CellIndex index = 0; index != GRID_SIZE; ++index)
        cells += grid_cells[index] == CELL_FLOOR;
    return cells;
}

TEST(the_border_warns_for_three_seconds_and_closes_after_a_minute)
{
    open_floor(ARENA_NARROW, ARENA_HEIGHT);
    while (!grid_changes)
        round_tick();
    assert_int_equal(round_ticks, FIRST_WARNING + 1);
    while (count_floor() == ARENA_NARROW * ARENA_HEIGHT)
        round_tick();
    assert_in_range(round_ticks, MINUTE, MINUTE + 2);
}

TEST(the_border_stays_where_walls_do)
{
    for (Mode mode = MODE_CLASSIC; mode != MODE_CHIP; ++mode) {
        open_floor(ARENA_NARROW, ARENA_HEIGHT);
        rules.mode = mode;
        while (round_ticks != MOST_TICKS)
            round_tick();
        assert_int_equal(count_floor(), ARENA_NARROW * ARENA_HEIGHT);
    }
}

static void expect_mirror_image(void)
{
    for (unsigned y = 1; y <= arena_height; ++y) {
        for (unsigned x = 1; x <= arena_width; ++x) {
            assert_int_equal(cell_at(x, y), cell_at(arena_width + 1U - x, y));
            assert_int_equal(cell_at(x, y), cell_at(x, arena_height + 1U - y));
        }
    }
}

TEST(the_border_takes_any_floor_in_mirror_image_and_warns_of_each_cell)
{
    static const uint8_t SIZES[][2] = {{30, 22}, {38, 22}, {29, 21}, {24, 24}, {9, 20}};

    for (size_t size = 0; size != COUNT_OF(SIZES); ++size) {
        uint16_t warned_at[ARENA_WIDE + 1][ARENA_TALL + 1] = {{0}};

        open_floor(SIZES[size][0], SIZES[size][1]);
        round_ticks = FIRST_WARNING;
        while (count_floor()) {
            round_tick();
            assert_in_range(round_ticks, 0, MOST_TICKS);
            expect_mirror_image();
            for (uint8_t change = 0; change != grid_changes; ++change) {
                uint16_t *const when = &warned_at[grid_change_x[change]][grid_change_y[change]];

                if (grid_change_cell[change] == CELL_WARNING)
                    *when = round_ticks;
                else
                    assert_in_range(*when, FIRST_WARNING, round_ticks - 1);
            }
        }
    }
}

/* ---- Whole rounds, seen in each mirror and from each seat ---- */

enum { FLIP_X = 1, FLIP_Y = 2, SWAP_SEATS = 4, WAYS = 8 };

static Heading ridden[MOST_TICKS][MIN_RIDERS];

static Heading flipped(Heading heading, unsigned way)
{
    const unsigned flip = (heading & 1) ? FLIP_X : FLIP_Y;

    return (way & flip) ? REVERSE_OF(heading) : heading;
}

static uint8_t seat_in(unsigned way, uint8_t rider)
{
    return way & SWAP_SEATS ? !rider : rider;
}

static void start_round(unsigned way)
{
    static const uint8_t START[MIN_RIDERS][2] = {{1, 4}, {20, 21}};

    open_floor(ARENA_NARROW, ARENA_HEIGHT);
    rules.riders = MIN_RIDERS;
    for (uint8_t rider = 0; rider != MIN_RIDERS; ++rider) {
        grid_x = way & FLIP_X ? ARENA_NARROW + 1 - START[rider][0] : START[rider][0];
        grid_y = way & FLIP_Y ? ARENA_HEIGHT + 1 - START[rider][1] : START[rider][1];
        rider_spawn(seat_in(way, rider), flipped(rider ? WEST : EAST, way));
    }
    round_begin();
    round_ticks = FIRST_WARNING;
}

static Heading wander(uint8_t seat)
{
    Heading heading = test_random(6) ? rider_heading[seat] : (Heading)test_random(HEADINGS);

    for (unsigned tries = HEADINGS; tries; --tries) {
        grid_x = rider_x[seat];
        grid_y = rider_y[seat];
        grid_step(heading);
        if (grid_get() == CELL_FLOOR)
            break;
        heading = RIGHT_OF(heading);
    }
    return heading;
}

/* A trail that the border has passed leaves no hole, and the border has cut no trail. */
static void expect_sound_arena(void)
{
    const unsigned closed = closing_lap ? (closing_lap - 1U) / 2 : 0;
    unsigned trail = 0;

    for (unsigned y = 1; y <= arena_height; ++y) {
        for (unsigned x = 1; x <= arena_width; ++x) {
            const bool is_closed =
                x <= closed || y <= closed || x > arena_width - closed || y > arena_height - closed;

            assert_false(is_closed && cell_at(x, y) == CELL_FLOOR);
            trail += cell_at(x, y) >= CELL_TRAIL;
        }
    }
    assert_int_equal(trail, rider_length[0] + rider_length[1]);
}

TEST(the_closing_border_is_the_same_from_every_seat_and_in_every_mirror)
{
    unsigned most_laps = 0;

    for (unsigned round = 0; round != 60; ++round) {
        start_round(0);
        while (round_outcome == ROUND_RUNNING) {
            for (uint8_t seat = 0; seat != MIN_RIDERS; ++seat)
                ridden[round_ticks][seat] = rider_intent[seat] = wander(seat);
            round_tick();
            expect_sound_arena();
        }
        const uint16_t end = round_ticks;
        const Outcome outcome = round_outcome;
        const unsigned floor = count_floor();

        most_laps = closing_lap > most_laps ? closing_lap : most_laps;
        for (unsigned way = 1; way != WAYS; ++way) {
            start_round(way);
            while (round_outcome == ROUND_RUNNING) {
                for (uint8_t rider = 0; rider != MIN_RIDERS; ++rider)
                    rider_intent[seat_in(way, rider)] = flipped(ridden[round_ticks][rider], way);
                round_tick();
            }
            assert_int_equal(round_ticks, end);
            assert_int_equal(round_outcome,
                             outcome == ROUND_DRAWN ? outcome : seat_in(way, outcome));
            assert_int_equal(count_floor(), floor);
        }
    }
    assert_true(most_laps > 6);
}
