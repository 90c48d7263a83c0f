/* TOUR, SCATTER and changing starts. */
#include "game/catalogue.h"
#include "game/layout.h"
#include "game/match.h"
#include "game/variety/starts.h"
#include "test.h"

#include <stdbool.h>
#include <string.h>

enum { SEEDS = 12, ROUNDS = 6, COLUMNS = ARENA_WIDE + 2, ROWS = ARENA_HEIGHT + 2 };

static void choose(const char *name)
{
    for (rules.layout = 0;; ++rules.layout) {
        assert_in_range(rules.layout, 0, catalogue_count() - 1);
        catalogue_read_name(rules.layout);
        if (strcmp(catalogue_name, name) == 0)
            return;
    }
}

static Cell cell_at(int x, int y)
{
    grid_x = (uint8_t)x;
    grid_y = (uint8_t)y;
    return grid_get();
}

static int fill(bool seen[ROWS][COLUMNS], int x, int y)
{
    if (seen[y][x] || cell_at(x, y) == CELL_OBSTACLE || cell_at(x, y) == CELL_BORDER)
        return 0;
    seen[y][x] = true;
    return 1 + fill(seen, x + 1, y) + fill(seen, x - 1, y) + fill(seen, x, y + 1) +
           fill(seen, x, y - 1);
}

/* Every start is an image of the first, with a clear run, and all the floor can be reached. */
static void expect_fair_floor(void)
{
    bool seen[ROWS][COLUMNS] = {0};
    int floor = 0;

    for (int y = 1; y <= arena_height; ++y) {
        for (int x = 1; x <= arena_width; ++x) {
            const bool is_wall = cell_at(x, y) == CELL_OBSTACLE;

            assert_int_equal(is_wall, cell_at(arena_width + 1 - x, y) == CELL_OBSTACLE);
            assert_int_equal(is_wall, cell_at(x, arena_height + 1 - y) == CELL_OBSTACLE);
            floor += !is_wall;
        }
    }
    assert_int_equal(fill(seen, rider_x[0], rider_y[0]), floor);
    for (uint8_t seat = 0; seat != rules.riders; ++seat) {
        const int way = rider_heading[seat] == EAST ? 1 : -1;

        assert_true(rider_x[seat] == rider_x[0] || rider_x[seat] == arena_width + 1 - rider_x[0]);
        assert_true(rider_y[seat] == rider_y[0] || rider_y[seat] == arena_height + 1 - rider_y[0]);
        for (int ahead = 1; ahead <= STARTS_CLEAR_RUN; ++ahead)
            assert_int_equal(cell_at(rider_x[seat] + way * ahead, rider_y[seat]), CELL_FLOOR);
    }
}

/* Returns how many different starts there were. */
static unsigned lay_many_rounds(void)
{
    bool used[ROWS][COLUMNS] = {0};
    unsigned starts = 0;

    for (unsigned seed = 0; seed != SEEDS; ++seed) {
        match_seed = (uint16_t)test_random(0x10000);
        for (uint8_t round = 0; round != ROUNDS; ++round) {
            layout_lay(round);
            expect_fair_floor();
            starts += !used[rider_y[0]][rider_x[0]];
            used[rider_y[0]][rider_x[0]] = true;
        }
    }
    return starts;
}

TEST(changing_starts_vary_and_stay_fair_in_every_arena_that_we_ship)
{
    static const char *const NAMES[] = {
        "OPEN", "BOWTIE",  "BRIDGES", "CHICANE", "COMB",  "CROSS",  "DIAMOND", "GARAGES", "LANES",
        "MAZE", "PILLARS", "PIT",     "RINGS",   "ROOMS", "STAIRS", "TRACK",   "SCATTER"};

    rules.starts = STARTS_ALWAYS_NEW;
    for (size_t name = 0; name != COUNT_OF(NAMES); ++name) {
        choose(NAMES[name]);
        for (rules.riders = MIN_RIDERS; rules.riders <= MAX_RIDERS; ++rules.riders)
            for (rules.wide = 0; rules.wide != 2; ++rules.wide)
                if (lay_many_rounds() < 4)
                    fail_msg("%s has too few starts for %u", NAMES[name], rules.riders);
    }
}

TEST(riders_take_turns_at_the_starts_of_a_lopsided_arena)
{
    static const uint8_t X[MAX_RIDERS] = {3, 20, 4, 25}, Y[MAX_RIDERS] = {3, 15, 16, 5};

    rules.riders = MAX_RIDERS;
    arena_open(ARENA_NARROW, ARENA_HEIGHT);
    for (uint8_t round = 0; round != 2 * MAX_RIDERS; ++round) {
        memcpy(rider_x, X, sizeof X);
        memcpy(rider_y, Y, sizeof Y);
        starts_change(round);
        for (uint8_t seat = 0; seat != MAX_RIDERS; ++seat) {
            assert_int_equal(rider_x[seat], X[(seat + round) % MAX_RIDERS]);
            assert_int_equal(rider_y[seat], Y[(seat + round) % MAX_RIDERS]);
        }
    }
}

TEST(scatter_follows_from_the_seed_and_the_round)
{
    static Cell first[GRID_SIZE];

    choose("SCATTER");
    rules.riders = MAX_RIDERS;
    assert_int_equal(lay_many_rounds(), 1);
    for (unsigned seed = 0; seed != 100; ++seed) {
        match_seed = (uint16_t)seed;
        layout_lay(0);
        memcpy(first, grid_cells, sizeof first);
        assert_non_null(memchr(first, CELL_OBSTACLE, sizeof first));
        layout_lay(1);
        assert_memory_not_equal(first, grid_cells, sizeof first);
        layout_lay(0);
        assert_memory_equal(first, grid_cells, sizeof first);
    }
}

TEST(a_tour_visits_every_other_place_before_any_comes_again)
{
    bool visited[MAX_LAYOUTS + 1] = {0};

    choose("TOUR");
    rules.riders = MIN_RIDERS;
    match_seed = 0x1234;
    for (uint8_t round = 0; round != catalogue_count() - 1; ++round) {
        layout_lay(round);
        assert_in_range(catalogue_laid, 0, catalogue_count() - 2);
        assert_false(visited[catalogue_laid]);
        visited[catalogue_laid] = true;
    }
}
