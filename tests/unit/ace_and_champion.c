/* The two riders that sweep, and what every level does in Turbo and Chip modes. */
#include "ai/ai.h"
#include "ai/search/voronoi.h"
#include "game/arena.h"
#include "game/match.h"
#include "position.h"

#include <string.h>

enum { FAR = 9999, LONGEST_ROUND = 400 };

static void seat_alone(Level level)
{
    memset(ai_level, LEVEL_PERSON, sizeof ai_level);
    ai_level[seat_of(A)] = level;
    rules.speed = SPEED_NORMAL;
    match_seed = (uint16_t)test_random(UINT16_MAX);
    ai_begin_round();
}

/* What rider A means to do, in the drawing's terms. */
static Intent intent_of(Level level)
{
    seat_alone(level);
    ai_think();
    const Intent intent = rider_intent[seat_of(A)];
    return (Intent)((intent & ~INTENT_HEADING) | heading_as_drawn(intent & INTENT_HEADING));
}

/* Ranger and Master may have a lapse on any tick. */
static void expect_from(Level least, Intent intent)
{
    for (Level level = least; level != LEVELS; ++level)
        if (level != LEVEL_RANGER && level != LEVEL_MASTER)
            assert_int_equal(intent_of(level), intent);
}

RULE(sweepers_count_only_the_room_that_they_reach_first)
{
    given("##################",
          "#........^.......#",
          "#........#.#######",
          "#........#.#.....#",
          "##########^......#",
          "##################");
    expect_from(LEVEL_ACE, WEST);
}

RULE(sweepers_never_contest_a_cell_with_a_mate)
{
    rules.teams = 1;
    given("###########",
          "#.........#",
          "#...>..#<.#",
          "#....^.#..#",
          "#......#.^#",
          "###########");
    expect_from(LEVEL_ACE, NORTH);
}

/* Rider B waits in its cell, so that only A moves. */
static unsigned cells_filled(Level level)
{
    const uint8_t seat = seat_of(A);
    unsigned cells = 0;

    seat_alone(level);
    for (;; ++cells, ++round_ticks) {
        ai_think();
        think_seat = seat;
        think_look(rider_intent[seat]);
        if (grid_get() != CELL_FLOOR)
            return cells;
        grid_changes = 0;
        rider_spawn(seat, rider_intent[seat]);
    }
}

RULE(a_rider_apart_fills_a_chamber_before_it_leaves_by_the_door)
{
    given("############",
          "#....#.....#",
          "#....#.....#",
          "#^.........#",
          "######.....#",
          "#^.#########",
          "############");
    assert_in_range(cells_filled(LEVEL_CHAMPION), 30, 32);
}

RULE(every_level_teleports_out_of_a_trap_to_where_it_can_land)
{
    rules.mode = MODE_TURBO;
    given("###############",
          "#>####........#",
          "######........#",
          "######........#",
          "######.......<#",
          "#.............#",
          "###############");
    expect_from(LEVEL_ROOKIE, SOUTH | INTENT_TELEPORT);
    rider_energy[seat_of(A)] = TELEPORT_COST - 1;
    expect_from(LEVEL_ROOKIE, EAST);
}

RULE(sweepers_invade_a_larger_room)
{
    rules.mode = MODE_TURBO;
    given("##############",
          "#..>.#.......#",
          "#....#.......#",
          "#....#.......#",
          "#....#......^#",
          "##############");
    expect_from(LEVEL_ACE, EAST | INTENT_TELEPORT);
}

RULE(every_level_boosts_in_a_race_but_keeps_a_teleport_in_hand)
{
    rules.mode = MODE_TURBO;
    given("################",
          "#>.............#",
          "##############.#",
          "#>.............#",
          "################");
    expect_from(LEVEL_ROOKIE, EAST | INTENT_BOOST);
    rider_energy[seat_of(A)] = TELEPORT_COST + BOOST_COST - 1;
    expect_from(LEVEL_ROOKIE, EAST);
}

RULE(no_level_boosts_into_a_head_on)
{
    rules.mode = MODE_TURBO;
    given("############",
          "#>.........#",
          "###^########",
          "############");
    expect_from(LEVEL_ROOKIE, EAST);
}

/* Two cells ahead its tail is a wall, but it will have left by the time the rider gets there. */
RULE(in_chip_mode_a_rider_follows_its_own_tail)
{
    static const char COMPASS[] = "NESW";
    static const char LOOP[] = "EEEESSSWWWWWWWNNNE";

    rules.mode = MODE_CHIP;
    given("######################",
          "##.###################",
          "##.###################",
          "##.###################",
          "##.###################",
          "#...>....#############",
          "#.######.#############",
          "#.######.#############",
          "#........#############",
          "######################",
          "#>...................#",
          "######################");
    for (const char *move = LOOP; *move; ++move) {
        steer(A, (Intent)(strchr(COMPASS, *move) - COMPASS));
        ticks(1);
    }
    expect_from(LEVEL_HUNTER, EAST);
}

static void lay_rubble(void)
{
    arena_open((uint8_t)(4 + test_random(14)), (uint8_t)(4 + test_random(12)));
    for (unsigned cells = test_random(40); cells; --cells) {
        grid_x = (uint8_t)(1 + test_random(arena_width));
        grid_y = (uint8_t)(1 + test_random(arena_height));
        grid_put(CELL_OBSTACLE);
    }
}

/* By repeated relaxation, from the cell beside a rider. */
static void measure_from(uint8_t seat, Heading heading, int distance[GRID_SIZE])
{
    for (int cell = 0; cell != GRID_SIZE; ++cell)
        distance[cell] = FAR;
    think_seat = seat;
    think_look(heading);
    int changed = grid_get() == CELL_FLOOR;
    if (changed)
        distance[grid_index()] = 0;
    while (changed) {
        changed = 0;
        for (int place = 0; place != arena_width * arena_height * HEADINGS; ++place) {
            grid_x = (uint8_t)(1 + place / HEADINGS % arena_width);
            grid_y = (uint8_t)(1 + place / HEADINGS / arena_width);
            const int onward = distance[grid_index()] + 1;
            grid_step(place & 3);
            if (grid_get() == CELL_FLOOR && onward < distance[grid_index()]) {
                distance[grid_index()] = onward;
                changed = 1;
            }
        }
    }
}

static uint8_t soonest(int distance[SIDES * MOVES][GRID_SIZE], int cell, int lag)
{
    int least = FAR - 1;
    uint8_t label = 0;

    for (int bit = 0; bit != SIDES * MOVES; ++bit) {
        const int time = distance[bit][cell] + (bit < MOVES ? 0 : lag);

        if (time < least)
            label = 0;
        if (time <= least) {
            least = time;
            label |= (uint8_t)(1 << bit);
        }
    }
    return label;
}

TEST(a_sweep_labels_each_cell_with_the_ways_that_reach_it_soonest)
{
    static int distance[SIDES * MOVES][GRID_SIZE];

    for (int trial = 0; trial != 150; ++trial) {
        unsigned kept[MOVES] = {0};
        unsigned tied[MOVES] = {0};

        lay_rubble();
        for (uint8_t seat = 0; seat != SIDES; ++seat) {
            grid_x = (uint8_t)(1 + test_random(arena_width));
            grid_y = (uint8_t)(1 + 2 * test_random(arena_height / 2U) + seat);
            rider_spawn(seat, (Heading)test_random(HEADINGS));
        }
        think_seat = 0;
        think_look(rider_heading[0]);
        if (grid_get() != CELL_FLOOR)
            continue;
        for (int bit = 0; bit != SIDES * MOVES; ++bit)
            measure_from((uint8_t)(bit / MOVES), LEFT_OF(rider_heading[bit / MOVES] + bit % MOVES),
                         distance[bit]);
        think_seat = 0;
        think_budget = WORK(160000);
        voronoi_begin();
        voronoi_add(1);
        voronoi_run();
        for (int cell = 0; cell != GRID_SIZE; ++cell) {
            const int lag = (rider_x[0] + rider_y[0] + rider_x[1] + rider_y[1]) & 1;
            const uint8_t label = soonest(distance, cell, lag);

            if (grid_cells[cell] == CELL_FLOOR)
                assert_int_equal(grid_marks[cell] & ~LABEL_EXPANDED, label);
            for (int move = 0; move != MOVES; ++move)
                (label & LABEL_RIVAL ? tied : kept)[move] += label >> move & 1;
        }
        for (int move = 0; move != MOVES; ++move) {
            assert_int_equal(voronoi_kept[move], kept[move]);
            assert_int_equal(voronoi_tied[move], tied[move]);
        }
        voronoi_end();
        for (int cell = 0; cell != GRID_SIZE; ++cell)
            assert_int_equal(grid_marks[cell], grid_cells[cell] ? MARK_SOLID : 0);
    }
}

/* With `noise`, the intents are scrambled before each thought, as a person's pending turn is. */
static uint16_t hash_of_round(uint16_t seed, int noise)
{
    match_begin(seed);
    match_begin_round();
    ai_begin_round();
    while (round_outcome == ROUND_RUNNING && round_ticks != LONGEST_ROUND) {
        for (uint8_t seat = 0; noise && seat != rules.riders; ++seat)
            if (rider_alive[seat])
                rider_intent[seat] = (Intent)test_random(16);
        ai_think();
        round_tick();
    }
    return round_hash();
}

TEST(play_depends_on_the_seed_and_not_on_earlier_rounds_or_pending_turns)
{
    for (uint16_t seed = 1; seed != 30; ++seed) {
        rules = (Rules){.mode = (Mode)(seed % MODES),
                        .speed = (Speed)test_random(SPEEDS),
                        .riders = (uint8_t)(2 + test_random(3)),
                        .vanish = seed & 1};
        for (uint8_t seat = 0; seat != MAX_RIDERS; ++seat)
            ai_level[seat] = (Level)(LEVEL_HUNTER + test_random(LEVELS - 1));
        const uint16_t first = hash_of_round(seed, 0);
        (void)hash_of_round(seed + 100, 0);
        assert_int_equal(hash_of_round(seed, 1), first);
    }
}

TEST(sweepers_vary_their_play_from_one_start)
{
    enum { ROUNDS = 20 };

    for (Level level = LEVEL_ACE; level != LEVELS; ++level) {
        uint16_t hashes[ROUNDS];
        unsigned repeats = 0;

        rules = (Rules){.speed = SPEED_SLOW, .riders = 2};
        memset(ai_level, level, sizeof ai_level);
        for (unsigned round = 0; round != ROUNDS; ++round) {
            unsigned earlier = 0;

            hashes[round] = hash_of_round((uint16_t)(round + 1), 0);
            while (hashes[earlier] != hashes[round])
                ++earlier;
            repeats += earlier != round;
        }
        assert_in_range(repeats, 0, ROUNDS / 4);
    }
}
