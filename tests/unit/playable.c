/* The check of an arena, against a plain flood fill. */
#include "game/playable.h"
#include "test.h"

#include <stdbool.h>
#include <string.h>

static const Layout OPEN = {1,  "OPEN 1", 30, 22, {4, 27, 4, 27, 3, 28}, {6, 17, 17, 6, 11, 12},
                            {0}};

static Layout arena;
static bool reached[ARENA_HEIGHT + 2][ARENA_NARROW + 2];

static void put_wall(int x, int y)
{
    arena.walls[(y - 1) * 4 + (x - 1) / 8] |= 0x80 >> (x - 1) % 8;
}

static bool has_bit(const uint8_t *plan, int x, int y)
{
    return plan[(y - 1) * 4 + (x - 1) / 8] & 0x80 >> (x - 1) % 8;
}

static bool is_floor(int x, int y)
{
    return x >= 1 && y >= 1 && x <= arena.width && y <= arena.height && !has_bit(arena.walls, x, y);
}

static void flood(int x, int y)
{
    if (!is_floor(x, y) || reached[y][x])
        return;
    reached[y][x] = true;
    flood(x - 1, y);
    flood(x + 1, y);
    flood(x, y - 1);
    flood(x, y + 1);
}

static int starts_reached_from(int start)
{
    int count = 0;

    memset(reached, 0, sizeof reached);
    flood(arena.start_x[start], arena.start_y[start]);
    for (int other = 0; other != STARTS; ++other)
        count += reached[arena.start_y[other]][arena.start_x[other]];
    return count;
}

static Fault verdict(void)
{
    inspection.layout = arena;
    return playable_verdict();
}

static void draw_at_random(void)
{
    const unsigned density = test_random(45);

    arena = OPEN;
    arena.width = (uint8_t)(12 + test_random(19));
    arena.height = (uint8_t)(6 + test_random(17));
    for (int start = 0; start != STARTS; ++start) {
        arena.start_x[start] = (uint8_t)(1 + test_random(arena.width));
        arena.start_y[start] = (uint8_t)(1 + start * (arena.height - 1) / (STARTS - 1));
    }
    for (int y = 1; y <= arena.height; ++y)
        for (int x = 1; x <= arena.width; ++x)
            if (test_random(100) < density && !memchr(arena.start_x, x, STARTS))
                put_wall(x, y);
    for (int y = 1; y <= arena.height; ++y)
        for (int start = 0; start != STARTS; ++start)
            if (!memchr(arena.start_y, y, STARTS) && test_random(100) < density)
                put_wall(arena.start_x[start], y);
}

TEST(the_loneliest_start_is_walled_in_and_its_room_is_what_a_flood_reaches)
{
    unsigned verdicts[FAULT_CRAMPED + 1] = {0};

    for (int run = 0; run != 3000; ++run) {
        int loneliest = 0;

        draw_at_random();
        for (int start = 1; start != STARTS; ++start)
            if (starts_reached_from(start) < starts_reached_from(loneliest))
                loneliest = start;
        ++verdicts[verdict()];
        assert_int_equal(inspection.fault == FAULT_WALLED_IN,
                         starts_reached_from(loneliest) != STARTS);
        if (inspection.fault != FAULT_WALLED_IN)
            continue;
        assert_int_equal(inspection.start, loneliest);
        for (int y = 1; y <= ARENA_HEIGHT; ++y)
            for (int x = 1; x <= ARENA_NARROW; ++x)
                assert_int_equal(has_bit(inspection.room, x, y), reached[y][x]);
    }
    assert_true(verdicts[FAULT_NONE] > 100 && verdicts[FAULT_WALLED_IN] > 100);
}

TEST(a_start_needs_four_cells_that_no_wall_and_no_rival_has)
{
    for (uint8_t ahead = 1; ahead <= 5; ++ahead) {
        arena = OPEN;
        put_wall(27 - ahead, 6);
        assert_int_equal(verdict(), ahead == 5 ? FAULT_NONE : FAULT_CRAMPED);
        assert_true(ahead == 5 || (inspection.start == 3 && inspection.clear_cells == ahead - 1));
        arena = OPEN;
        arena.start_x[2] = 4 + ahead;
        arena.start_y[2] = 6;
        assert_int_equal(verdict(), ahead == 5 ? FAULT_NONE : FAULT_CRAMPED);
    }
    arena = OPEN;
    arena.start_x[START_LEFT] = 5; /* it never rides with the start behind it */
    arena.start_y[START_LEFT] = 6;
    assert_int_equal(verdict(), FAULT_NONE);
}

TEST(a_start_needs_a_cell_of_the_floor_to_itself)
{
    static const uint8_t PLACES[][2] = {{0, 9},     {31, 9}, {9, 0}, {9, 23},
                                        {255, 255}, {4, 6},  {9, 9}};

    for (size_t at = 0; at != COUNT_OF(PLACES); ++at) {
        arena = OPEN;
        put_wall(9, 9);
        arena.start_x[START_RIGHT] = PLACES[at][0];
        arena.start_y[START_RIGHT] = PLACES[at][1];
        assert_int_equal(verdict(), FAULT_BURIED);
        assert_int_equal(inspection.start, START_RIGHT);
    }
}

TEST(a_size_or_a_name_that_no_file_could_give_is_misshapen)
{
    static const uint8_t SIZES[][2] = {{11, 22}, {31, 22}, {30, 5}, {30, 23}, {0, 0}};

    for (size_t at = 0; at != COUNT_OF(SIZES); ++at) {
        arena = OPEN;
        arena.width = SIZES[at][0];
        arena.height = SIZES[at][1];
        assert_int_equal(verdict(), FAULT_MISSHAPEN);
    }
    arena = OPEN;
    arena.name[1] = 'p';
    assert_int_equal(verdict(), FAULT_MISSHAPEN);
    memset(arena.name, 'A', sizeof arena.name);
    assert_int_equal(verdict(), FAULT_MISSHAPEN);
}
