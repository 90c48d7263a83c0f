/* The inspector shows the real values, and looking changes nothing. */
#include "features/brains/network/inspect.h"
#include "game/arena.h"
#include "watcher.h"

#include <stdio.h>
#include <stdlib.h>

static void pause_duel(void)
{
    tap(0, BUTTON_PAUSE);
    await_text("PAUSED");
}

TEST(paused_the_stick_steps_through_the_last_settle)
{
    char line[PORT_COLUMNS];

    start_duel("DEEP");
    ride(5);
    pause_duel();
    const int sweeps = settle_sweeps;
    for (int sweep = sweeps; sweep >= 0; --sweep) {
        (void)snprintf(line, sizeof line, "SWEEP %d/%d", sweep, sweeps);
        expect_text(line);
        assert_int_equal(settle_sweeps, sweep);
        assert_int_equal(stale_neurons(), 0);
        tap(0, BUTTON_LEFT);
    }
    for (int neuron = 0; neuron != brain.neurons; ++neuron)
        assert_int_equal(tile_of_neuron(neuron), TILE_NEURON);
    for (int step = 0; step <= sweeps; ++step)
        tap(0, BUTTON_RIGHT);
    assert_int_equal(settle_sweeps, sweeps);
}

/* Returns the marks. */
static int check_field(uint8_t neuron)
{
    int marks = 0;

    inspect_focus(neuron);
    for (int input = INPUT_CLOSE_UP; input != INPUTS; ++input) {
        inspect_cell((uint8_t)input);
        if (!arena_has_cursor())
            continue;
        const Tile tile = host_screen.tiles[grid_y - 1][grid_x];
        const int weight = inspect_field((uint8_t)input);

        if (tile == '+' || tile == '-') {
            ++marks;
            assert_true(tile == '+' ? weight > 0 : weight < 0);
            assert_int_equal(host_screen.inks[grid_y - 1][grid_x] == INK_YELLOW,
                             grid_get() != CELL_FLOOR);
        }
    }
    return marks;
}

static bool check_card(uint8_t neuron)
{
    const bool matters = brain_verdict(inspect_pick_without(neuron)) != brain_move;
    char line[PORT_COLUMNS];

    assert_int_equal(tile_of_neuron(neuron), TILE_CURSOR);
    assert_int_equal(count_tiles(TILE_CURSOR, 1, INKS), 1);
    (void)snprintf(line, sizeof line, "ACTIVITY %d", neuron_activity[neuron]);
    expect_text(line);
    (void)snprintf(line, sizeof line, "EVIDENCE 0.%02d", abs(brain.evidence[neuron]));
    expect_text(line);
    expect_text(brain.evidence[neuron] < 0 ? "FALLS WITH" : "RISES WITH");
    expect_text(matters ? "SILENCED: GOES" : "SILENCED: SAME MOVE");
    for (int y = 0; y != ARENA_DUEL; ++y)
        assert_int_equal(host_screen.tiles[y][DUEL_COLUMNS - 1], TILE_BORDER);
    return matters;
}

TEST(the_cursor_visits_every_neuron_with_its_card_and_field)
{
    for (unsigned name = 0; name != COUNT_OF(BRAIN_NAMES); ++name) {
        int marks = 0;
        int matter = 0;

        start_duel(BRAIN_NAMES[name]);
        for (unsigned tick = 0; tick != 5 + name; ++tick)
            assert_true(ride_on());
        pause_duel();
        for (uint8_t neuron = 0; neuron != brain.neurons; ++neuron) {
            tap(0, BUTTON_DOWN);
            matter += check_card(neuron);
            marks += check_field(neuron);
        }
        assert_true(matter >= 1 && marks >= 4 * brain.neurons);
        expect_text(move_of(DIR_NEAR) == MOVE_LEFT ? "MOTOR LEFT" : "MOTOR RIGHT");
        tap(0, BUTTON_DOWN);
        expect_text("PAUSED");
        tap(0, BUTTON_UP);
        assert_int_equal(tile_of_neuron(brain.neurons - 1), TILE_CURSOR);
    }
}

TEST(a_press_that_cuts_a_field_short_is_obeyed_and_the_field_follows)
{
    start_duel("DEEP");
    ride(5);
    pause_duel();
    const int sweeps = settle_sweeps;

    host_hold(0, BUTTON_DOWN);
    host_hold(0, 0);
    for (unsigned busy = 0; busy <= BOUNCE_FRAMES; ++busy)
        host_age_pads();
    host_hold(0, BUTTON_DOWN);
    host_hold(0, 0);
    tap(0, BUTTON_LEFT);
    expect_text("LAYER 1, NEURON 2");
    assert_int_equal(settle_sweeps, sweeps - 1);
    assert_true(check_field(1) > 0);
}

TEST(a_held_stick_runs_the_cursor_on_and_fire_still_answers)
{
    start_duel("DEEP");
    pause_duel();
    host_hold(0, BUTTON_DOWN);
    run_frames(host_rate);
    host_hold(0, 0);
    run_frames(BOUNCE_FRAMES + 1);
    expect_text("LAYER 1, NEURON 10");
    host_hold(0, BUTTON_DOWN);
    run_frames(2);
    host_hold(0, BUTTON_DOWN | BUTTON_FIRE);
    run_frames(2);
    expect_text("RESUME");
}

TEST(every_feature_has_a_name_that_fits_the_card)
{
    static uint8_t tracks[MAX_NEURONS];
    char names[INPUTS][PORT_COLUMNS + 1];
    int named = 0;

    start_duel("FLAT");
    pause_duel();
    brain.tracks = tracks;
    for (int feature = 0; feature != INPUTS; ++feature) {
        if (feature >= MEASURES && feature < INPUT_CLOSE_UP)
            continue;
        tracks[0] = (uint8_t)feature;
        tap(0, BUTTON_DOWN);
        const int row = row_showing(" WITH") + 1;

        assert_true(host_screen.tiles[row][DUEL_COLUMNS - 2] >= TILE_RIDERS);
        (void)snprintf(names[named], sizeof *names, "%.*s", DUEL_COLUMNS, screen_row((uint8_t)row));
        for (int other = 0; other != named; ++other)
            assert_string_not_equal(names[named], names[other]);
        ++named;
        tap(0, BUTTON_UP);
    }
}

TEST(inspecting_leaves_the_screen_and_the_move_as_they_were)
{
    start_duel("DEEP+SEARCH");
    for (unsigned tick = 0; tick != 8; ++tick)
        assert_true(ride_on());
    const Screen before = host_screen;
    const Intent intent = rider_intent[CYAN];

    pause_duel();
    tap(0, BUTTON_UP);
    tap(0, BUTTON_LEFT);
    tap(0, BUTTON_FIRE);
    choose("DRAWING");
    assert_int_equal(count_tiles(TILE_RIM, 8, INKS), 0);
    assert_int_equal(stale_neurons(), 0);
    choose("DRAWING");
    choose("HELP");
    expect_text("EACH DOT IS A NEURON");
    choose("BACK");
    choose("INSPECT");
    tap(0, BUTTON_DOWN);
    tap(0, BUTTON_PAUSE);
    await_go();
    assert_memory_equal(before.tiles, host_screen.tiles, sizeof before.tiles);
    assert_int_equal(rider_intent[CYAN], intent);
}

TEST(fire_alone_pauses_resumes_and_keeps_the_drawing)
{
    start_duel("DEEP");
    host_hold(0, BUTTON_FIRE);
    await_text("PAUSED");
    host_hold(0, 0);
    run_frames(BOUNCE_FRAMES + 1);
    tap(0, BUTTON_FIRE);
    choose("DRAWING");
    choose("RESUME");
    await_go();
    pause_duel();
    tap(0, BUTTON_FIRE);
    choose("QUIT");
    await_text("GET READY");
    run_frames(host_rate);
    enter_lobby();
    choose("OPTIONS");
    expect_text("BRAIN PANEL LAYERS");
}

static unsigned lit_lamps(Tile first, unsigned tiles)
{
    return count_tiles(first, tiles, INK_WHITE) + count_tiles(first, tiles, INK_CYAN);
}

TEST(the_help_lights_each_part_of_the_panel_as_it_explains_it)
{
    static const struct {
        const char *heading;
        Tile tile;
        unsigned tiles;
    } TOPICS[] = {{"THE NEURONS", TILE_NEURON, 4},  {"THE EYES", TILE_NEURON, 4},
                  {"THE FIBRES", TILE_FIBRE_EW, 4}, {"THE MOTOR", TILE_COLUMN, 5},
                  {"THE SEARCH", TILE_COLUMN, 5},   {"THE SETTLING", TILE_COLUMN, 5}};

    start_duel("DEEP+SEARCH");
    ride(5);
    pause_duel();
    tap(0, BUTTON_FIRE);
    const Screen before = host_screen;

    choose("HELP");
    for (size_t topic = 0; topic != COUNT_OF(TOPICS); ++topic) {
        expect_text(TOPICS[topic].heading);
        assert_true(lit_lamps(TOPICS[topic].tile, TOPICS[topic].tiles) >= 3);
        assert_int_equal(lit_lamps(TILE_NEURON, 4), topic == 0   ? brain.neurons
                                                    : topic == 1 ? 3
                                                                 : 0);
        assert_int_equal(lit_lamps(TILE_COLUMN, 5) != 0, TOPICS[topic].tile == TILE_COLUMN);
        tap(0, BUTTON_RIGHT);
    }
    expect_text(TOPICS[0].heading);
    tap(0, BUTTON_FIRE);
    assert_memory_equal(before.tiles, host_screen.tiles, sizeof before.tiles);
}
