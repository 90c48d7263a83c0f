/* The live panel shows the real values. */
#include "features/brains/panel/lamps.h"
#include "features/brains/panel/looks.h"
#include "features/brains/panel/pictures.h"
#include "game/grid.h"
#include "ui/controls.h"
#include "watcher.h"

#include <string.h>

/* The heights of the bars in the charts' row of feet, from the left. */
static int read_bars(int foot, int *heights)
{
    int bars = 0;

    for (int x = DUEL_COLUMNS; x != PORT_COLUMNS; ++x)
        if ((uint8_t)(host_screen.tiles[foot][x] - TILE_COLUMN) <= 4)
            heights[bars++] =
                host_screen.tiles[foot][x] + host_screen.tiles[foot - 1][x] - 2 * TILE_COLUMN;
    return bars;
}

static int bar_of(int value)
{
    return value >= 128 ? FULL_BAR : value / 16 + (value != 0);
}

static void check_charts(void)
{
    int heights[PORT_COLUMNS];

    assert_int_equal(read_bars(CHARTS_ROW + 2, heights), brain_searches ? 2 * MOVES : MOVES);
    for (uint8_t direction = 0; direction != MOTORS; ++direction) {
        assert_int_equal(heights[move_of(direction)] == 0, settle_strength(direction) == 0);
        assert_true(heights[move_of(direction)] <= heights[move_of(brain_pick)]);
        if (brain_searches)
            assert_int_equal(heights[MOVES + move_of(direction)], bar_of(brain_values[direction]));
    }
    assert_int_equal(count_tiles((Tile)(TILE_ARROW + move_of(brain_pick)), 1, INK_WHITE),
                     count_tiles(TILE_ARROW, MOVES, INK_WHITE));
    assert_int_equal(count_tiles((Tile)(TILE_ARROW + move_of(brain_move)), 1, INK_YELLOW),
                     brain_move != brain_pick);
    if (brain_searches)
        assert_int_equal(host_screen.tiles[DEPTH_ROW][DEPTH_COLUMN], '0' + brain_rounds);
    assert_int_equal(read_bars(CHARTS_ROW + 6, heights), MAX_SWEEPS);
    for (int sweep = 0; sweep != MAX_SWEEPS; ++sweep)
        assert_int_equal(heights[sweep], sweep < settle_sweeps ? (settle_curve[sweep] + 1) / 2 : 0);
}

static void check_motors_run_from_the_left(void)
{
    int place[MOVES];

    for (uint8_t direction = 0; direction != MOTORS; ++direction) {
        const int neuron = brain.neurons - MOTORS + direction;

        place[move_of(direction)] = lamp_y[neuron] * PORT_COLUMNS + lamp_x[neuron];
    }
    assert_true(place[MOVE_LEFT] < place[MOVE_AHEAD] && place[MOVE_AHEAD] < place[MOVE_RIGHT]);
}

TEST(each_drawing_has_a_cell_of_its_own_for_every_neuron)
{
    for (unsigned drawing = 0; drawing != 2 * COUNT_OF(BRAIN_NAMES); ++drawing) {
        enter_lobby();
        set("MODE", "DUEL");
        set("RIVAL", BRAIN_NAMES[drawing / 2]);
        set_option("BRAIN PANEL", drawing & 1 ? "LAYERS" : "ANATOMY");
        start();
        assert_in_range(lamp_count, brain.neurons, MAX_LAMPS);
        for (int lamp = 0; lamp != lamp_count; ++lamp) {
            assert_in_range(lamp_x[lamp], DUEL_COLUMNS, PORT_COLUMNS - 1);
            assert_in_range(lamp_y[lamp], BRAIN_ROW, SCREEN_ROWS - 2);
            for (int other = 0; other != lamp; ++other)
                assert_false(lamp_x[lamp] == lamp_x[other] && lamp_y[lamp] == lamp_y[other]);
        }
        assert_int_equal(stale_neurons(), 0);
        assert_int_equal(count_tiles(TILE_RIM, 8, INKS) != 0, !(drawing & 1));
    }
}

/* A tick can pay for only so many lamps. Those left over must be few, and seldom a neuron's. */
TEST(the_live_panel_follows_the_brain_at_every_tick)
{
    unsigned ticks = 0;
    unsigned behind = 0;
    unsigned neurons_behind = 0;

    for (unsigned match = 0; match != 24; ++match) {
        start_duel(BRAIN_NAMES[match % COUNT_OF(BRAIN_NAMES)]);
        for (; ride_on(); ++ticks) {
            assert_int_equal(rider_intent[CYAN], glance.heading[brain_move]);
            check_motors_run_from_the_left();
            if (lamps_allowance) {
                check_charts();
                assert_int_equal(stale_neurons(), 0);
            } else {
                ++behind;
                neurons_behind += stale_neurons() != 0;
            }
        }
    }
    assert_in_range(behind, 0, ticks / 5);
    assert_in_range(neurons_behind, 0, ticks / 50);
}

TEST(an_overrule_is_marked_in_amber)
{
    static int8_t biases[MAX_NEURONS];

    /* A brain that loves to go straight on comes to the mouth of a dead end. */
    enter_lobby();
    set("MODE", "DUEL");
    set("RIVAL", "FLAT+SEARCH");
    point_at("START");
    run_frames(REST_FRAMES);
    controls_seed = 30; /* for starts at which the tick has lamps to spare */
    start();
    memcpy(biases, brain.bias, brain.neurons);
    memset(biases + brain.neurons - MOTORS, -50, MOTORS);
    biases[brain.neurons - MOTORS + DIR_AHEAD] = 50;
    brain.bias = biases;
    ride(1);
    assert_int_equal(count_tiles(TILE_PANEL, PANEL_TILES_END - TILE_PANEL, INK_YELLOW), 0);
    for (int aside = -1; aside <= 1; ++aside) {
        grid_x = (uint8_t)(rider_x[CYAN] - (aside ? 2 : 3));
        grid_y = (uint8_t)(rider_y[CYAN] + aside);
        grid_put(CELL_OBSTACLE);
    }
    ride(1);
    assert_int_equal(brain_pick, DIR_AHEAD);
    assert_int_equal(count_tiles((Tile)(TILE_ARROW + move_of(brain_move)), 1, INK_YELLOW), 1);
    assert_int_equal(count_tiles(TILE_NEURON + 3, 1, INK_YELLOW), 1);
    ride(FULL_MARK);
    assert_int_equal(count_tiles(TILE_PANEL, PANEL_TILES_END - TILE_PANEL, INK_YELLOW), 0);
}
