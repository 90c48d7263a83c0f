/* The arenas that come with the game, as they are laid on the floor. */
#include "ai/search/flood.h"
#include "game/catalogue.h"
#include "game/layout.h"
#include "game/round.h"
#include "test.h"

#include <string.h>

enum { SAFE_TICKS = 6 };

static const char *const NAMES[] = {"OPEN",    "PILLARS", "CROSS",  "LANES",  "DIAMOND", "ROOMS",
                                    "RINGS",   "COMB",    "MAZE",   "BOWTIE", "BRIDGES", "CHICANE",
                                    "GARAGES", "PIT",     "STAIRS", "TRACK"};

/* An arena that a player has added need not be fair, so only these are held to it. */
static void in_each_arena(TestBody *body)
{
    for (size_t name = 0; name != COUNT_OF(NAMES); ++name) {
        for (rules.layout = 0; strcmp(layouts[rules.layout].name, NAMES[name]) != 0;)
            assert_in_range(++rules.layout, 0, layout_count - 1);
        for (rules.wide = 0; rules.wide != 2; ++rules.wide)
            body();
    }
}

static void lay(uint8_t riders, uint8_t round_number)
{
    rules.riders = riders;
    layout_lay(round_number);
    round_begin();
}

static int is_obstacle(int x, int y)
{
    grid_x = (uint8_t)x;
    grid_y = (uint8_t)y;
    return grid_get() == CELL_OBSTACLE;
}

static void expect_mirrored(uint8_t seat, uint8_t other, int across, int down)
{
    assert_int_equal(rider_x[other], across ? arena_width + 1 - rider_x[seat] : rider_x[seat]);
    assert_int_equal(rider_y[other], down ? arena_height + 1 - rider_y[seat] : rider_y[seat]);
    assert_int_equal(rider_heading[seat], EAST);
    assert_int_equal(rider_heading[other], across ? WEST : EAST);
}

TEST(the_open_floor_is_the_first_arena)
{
    assert_string_equal(layouts[LAYOUT_OPEN].name, "OPEN");
}

TEST_RUN_BY(in_each_arena, an_arena_and_its_starts_are_the_same_in_both_mirrors)
{
    lay(4, 0);
    assert_int_equal(arena_width, layouts[rules.layout].width + rules.wide * 2 * LAYOUT_MARGIN);
    assert_int_equal(arena_height, layouts[rules.layout].height);
    for (int y = 1; y <= arena_height; ++y) {
        for (int x = 1; x <= arena_width; ++x) {
            assert_int_equal(is_obstacle(x, y), is_obstacle(arena_width + 1 - x, y));
            assert_int_equal(is_obstacle(x, y), is_obstacle(x, arena_height + 1 - y));
        }
    }
    expect_mirrored(0, 1, 1, 1);
    expect_mirrored(0, 2, 0, 1);
    expect_mirrored(0, 3, 1, 0);
    lay(2, 0);
    expect_mirrored(0, 1, 1, 1);
}

TEST_RUN_BY(in_each_arena, an_arena_is_laid_as_drawn_with_its_outer_columns_repeated)
{
    const PackedLayout *const layout = &layouts[rules.layout];
    const int margin = rules.wide ? LAYOUT_MARGIN : 0;

    lay(2, 0);
    for (int y = 1; y <= arena_height; ++y) {
        const uint8_t *const row = layout->patterns + layout->row[y - 1];

        for (int x = 1; x <= arena_width; ++x) {
            int column = x <= margin ? 0 : x - margin - 1;

            column = column < layout->width ? column : layout->width - 1;
            assert_int_equal(is_obstacle(x, y), row[column / 8] >> (7 - column % 8) & 1);
        }
    }
}

TEST_RUN_BY(in_each_arena, every_start_has_a_safe_run_and_plenty_of_room_after_it)
{
    for (unsigned riders = MIN_RIDERS; riders <= MAX_RIDERS; ++riders) {
        lay((uint8_t)riders, 0);
        while (round_ticks != SAFE_TICKS - 1)
            round_tick();
        for (uint8_t seat = 0; seat != riders; ++seat) {
            assert_true(rider_alive[seat]);
            grid_x = rider_x[seat];
            grid_y = rider_y[seat];
            grid_step(rider_heading[seat]);
            assert_int_equal(flood_room(FLOOD_MAX_CAP), FLOOD_MAX_CAP);
        }
    }
}

TEST(three_riders_each_have_every_kind_of_start_in_three_rounds)
{
    enum { BESIDE = 1, ACROSS = 2 };
    unsigned kinds[3] = {0};

    for (uint8_t round = 0; round != 3; ++round) {
        lay(3, round);
        for (uint8_t seat = 0; seat != 3; ++seat) {
            unsigned kind = 0;

            for (uint8_t other = 0; other != 3; ++other) {
                if (other != seat && rider_x[other] == rider_x[seat])
                    kind |= BESIDE;
                if (other != seat && rider_y[other] == rider_y[seat])
                    kind |= ACROSS;
            }
            kinds[seat] |= 1U << kind;
        }
    }
    for (uint8_t seat = 0; seat != 3; ++seat)
        assert_int_equal(kinds[seat], 1 << BESIDE | 1 << ACROSS | 1 << (BESIDE | ACROSS));
}
