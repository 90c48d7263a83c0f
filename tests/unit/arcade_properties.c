/* What must hold in any round of Arcade: checked on seeded ones, with fire pressed at random. */
#include "../sim/arcade.h"
#include "ai/ai.h"
#include "features/arcade/rules/border.h"
#include "features/arcade/rules/pickups.h"
#include "game/catalogue.h"
#include "game/layout.h"
#include "game/match.h"
#include "position.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 150, OTHER_VIEWS = 3, COLUMNS = 22, LINES = 18, MAX_TICKS = 120 };

/* All that a tick leaves behind, in the drawing's terms. */
typedef struct {
    uint8_t cells[LINES][COLUMNS];
    uint8_t pickups[LINES][COLUMNS];
    struct {
        uint8_t alive, hit, held, used, ticks;
    } riders[MAX_RIDERS];
    uint8_t changes;
} Snapshot;

static char drawing[LINES][COLUMNS + 1];
static const char *rows[LINES + 1];
static Intent intents[MAX_TICKS][MAX_RIDERS];
static Item gifts[MAX_TICKS][MAX_RIDERS];

static void draw_random_position(unsigned riders)
{
    for (unsigned row = 0; row != LINES; ++row) {
        for (unsigned column = 0; column != COLUMNS; ++column) {
            const bool edge = !row || !column || row == LINES - 1 || column == COLUMNS - 1;

            drawing[row][column] = edge || !test_random(16) ? '#' : '.';
        }
        rows[row] = drawing[row];
    }
    while (riders) {
        char *const cell = &drawing[1 + test_random(LINES - 2)][1 + test_random(COLUMNS - 2)];

        if (*cell == '.') {
            *cell = "^>v<"[test_random(HEADINGS)];
            --riders;
        }
    }
}

/* Mostly safe, so that rounds last. */
static Intent random_intent(uint8_t seat)
{
    Intent intent = test_random(4) ? rider_heading[seat] : (Intent)test_random(HEADINGS);

    for (unsigned tries = test_random(60); tries && rider_alive[seat]; --tries) {
        grid_x = rider_x[seat];
        grid_y = rider_y[seat];
        grid_step(intent);
        if (grid_get() == CELL_FLOOR)
            break;
        intent = (Intent)test_random(HEADINGS);
    }
    if (test_random(2))
        intent |= INTENT_RIDE;
    return test_random(5) ? intent : intent | INTENT_FIRE;
}

static void begin_in_view(unsigned view)
{
    choose_view(view);
    arcade_choose(ALL_PICKUPS);
    memset(ai_level, LEVEL_PERSON, sizeof ai_level);
    given_rows(rows);
}

static bool round_goes_on(void)
{
    return round_outcome == ROUND_RUNNING && round_ticks != MAX_TICKS;
}

/* Gifts keep many more items in flight than the floor would. */
static void invent_tick(void)
{
    for (uint8_t seat = 0; seat != rules.riders; ++seat) {
        intents[round_ticks][seat] = random_intent(seat);
        gifts[round_ticks][seat] =
            test_random(8) ? ITEM_NONE : (Item)(1 + test_random(PICKUP_KINDS));
    }
}

static void play_tick(void)
{
    for (uint8_t rider = 0; rider != rules.riders; ++rider) {
        steer(rider, intents[round_ticks][rider]);
        if (gifts[round_ticks][rider])
            item_held[seat_of(rider)] = gifts[round_ticks][rider];
    }
    round_tick();
}

static Item pickup_at_cursor(void)
{
    Item found = ITEM_NONE;

    for (unsigned pickup = 0; pickup != PICKUPS; ++pickup)
        if (grid_x && pickup_x[pickup] == grid_x && pickup_y[pickup] == grid_y)
            found += wave_item[pickup / WAVE_SIZE];
    return found;
}

static void take_snapshot(Snapshot *snapshot)
{
    memset(snapshot, 0, sizeof *snapshot);
    for (uint8_t row = 0; row != LINES; ++row) {
        for (uint8_t column = 0; column != COLUMNS; ++column) {
            put_cursor(column, row);
            const Cell cell = grid_get();

            snapshot->cells[row][column] =
                cell < CELL_TRAIL ? cell : (cell & CELL_KIND) | rider_in(CELL_OWNER_OF(cell));
            snapshot->pickups[row][column] = pickup_at_cursor();
        }
    }
    for (uint8_t rider = 0; rider != rules.riders; ++rider) {
        const uint8_t seat = seat_of(rider);

        snapshot->riders[rider].alive = rider_alive[seat];
        snapshot->riders[rider].hit = rider_alive[seat] ? 0 : rider_in(rider_hit[seat]);
        snapshot->riders[rider].held = item_held[seat];
        snapshot->riders[rider].used = item_used[seat];
        snapshot->riders[rider].ticks = item_ticks[seat];
    }
    snapshot->changes = grid_changes;
}

static void make_up_round(unsigned round)
{
    rules.teams = round & 1;
    match_seed = (uint16_t)round;
    draw_random_position(rules.teams ? MAX_RIDERS : MIN_RIDERS + test_random(3));
    begin_in_view(0);
}

/* The seed's columns and rows cannot change places, so the arena is mirrored but not turned. */
TEST(arcade_is_the_same_round_from_any_seats_and_in_any_mirror)
{
    enum { TURNED = 4 };
    static Snapshot expected[MAX_TICKS + 1];
    Snapshot found;

    for (unsigned round = 0; round != ROUNDS; ++round) {
        make_up_round(round);
        while (round_goes_on()) {
            invent_tick();
            play_tick();
            take_snapshot(&expected[round_ticks]);
        }
        for (unsigned trial = 0; trial != OTHER_VIEWS; ++trial) {
            const unsigned view = test_random(VIEWS) & ~(unsigned)TURNED;

            begin_in_view(view);
            while (round_goes_on()) {
                play_tick();
                take_snapshot(&found);
                if (memcmp(&found, &expected[round_ticks], sizeof found) != 0)
                    fail_msg("round %u differs in view %u at tick %u", round, view, round_ticks);
            }
        }
    }
}

static void expect_clear_of_heads(void)
{
    for (uint8_t seat = 0; seat != rules.riders; ++seat)
        if (rider_alive[seat])
            assert_true(abs(rider_x[seat] - grid_x) > BLOCK_CLEARANCE ||
                        abs(rider_y[seat] - grid_y) > BLOCK_CLEARANCE);
}

/* The last rounds begin late, so that the border closes in on them. */
TEST(arcade_lists_every_change_keeps_its_heads_and_drops_no_block_near_one)
{
    static Cell picture[GRID_SIZE];
    unsigned blocks = 0;

    for (unsigned round = 0; round != 10 * ROUNDS; ++round) {
        const uint16_t late = round % 4 ? 0 : 1000;

        make_up_round(round);
        memcpy(picture, grid_cells, sizeof picture);
        while (round_goes_on()) {
            invent_tick();
            for (uint8_t seat = 0; seat != rules.riders; ++seat) {
                rider_intent[seat] = intents[round_ticks][seat];
                item_held[seat] = gifts[round_ticks][seat] ? ITEM_BOMB : item_held[seat];
            }
            round_ticks += late;
            round_tick();
            round_ticks -= late;
            assert_in_range(grid_changes, 0, GRID_MAX_CHANGES);
            for (uint8_t change = 0; change != grid_changes; ++change) {
                grid_x = grid_change_x[change];
                grid_y = grid_change_y[change];
                assert_true(arena_has_cursor());
                if (grid_change_cell[change] != CELL_WARNING)
                    picture[grid_index()] = grid_change_cell[change];
                if (grid_change_cell[change] == CELL_OBSTACLE) {
                    expect_clear_of_heads();
                    ++blocks;
                }
            }
            assert_memory_equal(picture, grid_cells, GRID_SIZE);
            for (uint8_t seat = 0; seat != rules.riders; ++seat) {
                grid_x = rider_x[seat];
                grid_y = rider_y[seat];
                assert_true(!rider_alive[seat] || grid_get() == rider_head[seat]);
            }
        }
    }
    assert_true(blocks > 100);
}

TEST(arcade_four_bombs_in_solid_walls_fit_the_list_of_changes)
{
    arcade_choose(0);
    rules.riders = MAX_RIDERS;
    arena_open(ARENA_NARROW, ARENA_HEIGHT);
    for (grid_y = ARENA_HEIGHT; grid_y; --grid_y)
        for (grid_x = ARENA_NARROW; grid_x; --grid_x)
            grid_put(CELL_OBSTACLE);
    for (uint8_t seat = 0; seat != MAX_RIDERS; ++seat) {
        grid_x = (uint8_t)(4 + 7 * seat);
        grid_y = 9;
        rider_spawn(seat, NORTH);
    }
    round_begin();
    memset(item_held, ITEM_BOMB, MAX_RIDERS);
    memset(rider_intent, NORTH + INTENT_FIRE, MAX_RIDERS);
    round_tick();
    assert_int_equal(grid_changes, MAX_RIDERS * (1 + 2 + 8));
}

static uint8_t kinds_seen_with(uint8_t switches)
{
    uint8_t seen = 0;

    rules = (Rules){.riders = 2, .wins = 1, .layout = LAYOUT_OPEN, .speed = SPEED_FAST};
    arcade_choose(switches);
    memset(ai_level, LEVEL_ROOKIE, sizeof ai_level);
    for (uint16_t seed = 0; seed != 12; ++seed) {
        match_begin(seed);
        match_begin_round();
        ai_begin_round();
        while (round_outcome == ROUND_RUNNING) {
            ai_think();
            round_tick();
            seen |= (uint8_t)(1 << wave_item[0] | 1 << wave_item[1]);
        }
    }
    return seen >> 1;
}

TEST(arcade_lays_every_kind_that_is_switched_on_and_no_other)
{
    for (unsigned switches = 0; switches <= ALL_PICKUPS; ++switches)
        assert_int_equal(kinds_seen_with((uint8_t)switches), switches);
}
