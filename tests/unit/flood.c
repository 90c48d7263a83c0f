/* The flood fill, against one that has no cap, no queue and no stamps. */
#include "ai/search/flood.h"
#include "../sim/rooms.h"
#include "ai/random.h"
#include "ai/search/marks.h"
#include "game/arena.h"
#include "position.h"

#include <stdbool.h>
#include <string.h>

static bool seen[ARENA_TALL + 2][ARENA_WIDE + 2];

static unsigned count_from(uint8_t x, uint8_t y)
{
    grid_x = x;
    grid_y = y;
    if (seen[y][x] || grid_get() != CELL_FLOOR)
        return 0;
    seen[y][x] = true;
    return 1 + count_from(x + 1, y) + count_from(x - 1, y) + count_from(x, y + 1) +
           count_from(x, y - 1);
}

/* Returns the true size of the room under the cursor. */
static unsigned expect_flood_agrees(uint8_t cap)
{
    const uint8_t x = grid_x;
    const uint8_t y = grid_y;
    const uint8_t count = flood_room(cap);

    memset(seen, 0, sizeof seen);
    const unsigned room = count_from(x, y);

    assert_int_equal(count, room < cap ? room : cap);
    return room;
}

RULE(the_flood_counts_a_room_and_does_not_leak_through_corners)
{
    given("#######",
          "#..#.>#",
          "#.#..>#",
          "#######");
    put_cursor(1, 1);
    assert_int_equal(flood_room(FLOOD_MAX_CAP), 3);
    assert_int_equal(flood_room(2), 2);
    assert_int_equal(flood_room(0), 0);
    put_cursor(5, 1);
    assert_int_equal(flood_room(FLOOD_MAX_CAP), 0);
}

TEST(the_flood_agrees_with_a_plain_one_as_rooms_break_up)
{
    unsigned full_queues = 0;
    unsigned whole_rooms = 0;

    random_seed(1);
    for (unsigned trial = 0; trial != 3 * ROOMS; ++trial) {
        room_lay((Room)(trial % ROOMS));
        for (unsigned walls = 0; walls != 120; ++walls) {
            room_pick_floor();
            (void)expect_flood_agrees((uint8_t)test_random(FLOOD_MAX_CAP));
            room_pick_floor();
            if (expect_flood_agrees(FLOOD_MAX_CAP) >= FLOOD_MAX_CAP)
                ++full_queues;
            else
                ++whole_rooms;
            room_pick_floor();
            grid_put(CELL_OBSTACLE);
        }
    }
    assert_true(full_queues > 500 && whole_rooms > 500);
}

TEST(old_stamps_do_not_survive_a_wipe)
{
    arena_open(ARENA_NARROW, ARENA_TALL);
    marks_stamp = MARKS_LAST_STAMP - 1;
    for (unsigned flood = 0; flood != 3 * MARKS_LAST_STAMP; ++flood) {
        grid_x = ARENA_NARROW;
        grid_y = ARENA_TALL;
        (void)expect_flood_agrees(flood % 100 ? 1 : FLOOD_MAX_CAP);
    }
}
