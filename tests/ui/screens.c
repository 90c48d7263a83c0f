/* Every screen, with its longest texts. The seam itself fails a test that draws off the page. */
#include "ai/ai.h"
#include "game/catalogue.h"
#include "game/layout.h"
#include "game/recording.h"
#include "player.h"
#include "ui/paint.h"

#include <string.h>

static void expect_arena_on_screen(void)
{
    for (grid_y = 0; grid_y != arena_height + 1; ++grid_y) {
        for (grid_x = 0; grid_x != arena_width + 2; ++grid_x) {
            const Tile tile = host_screen.tiles[grid_y + paint_top][grid_x + paint_left];
            const Cell cell = grid_get();

            assert_int_equal(tile == TILE_FLOOR, cell == CELL_FLOOR);
            assert_int_equal(tile == TILE_BORDER, cell == CELL_BORDER);
            assert_int_equal(tile == TILE_OBSTACLE, cell == CELL_OBSTACLE);
        }
    }
}

TEST(taps_of_fire_on_any_pad_lead_through_a_whole_match)
{
    unsigned seconds = 0;

    power_on();
    expect_text("LIGHTWALL");
    expect_text("PRESS FIRE");
    while (row_showing("WINS THE MATCH") < 0) {
        assert_in_range(++seconds, 0, 300);
        tap(3, BUTTON_FIRE);
        run_frames(host_rate - 2U);
    }
    assert_int_equal(ai_level[ORANGE], LEVEL_PERSON);
    assert_int_equal(ai_level[CYAN], LEVEL_HUNTER);
    assert_int_equal(match_wins[match_winner], 5);
}

TEST(an_idle_title_gives_way_to_a_demo_that_any_press_ends)
{
    power_on();
    await_text("DEMO");
    run_frames(3U * host_rate);
    assert_true(round_ticks >= 5);
    tap(2, BUTTON_LEFT);
    run_frames(10);
    expect_text("PRESS FIRE");
    assert_int_equal(host_writes, 0);
}

TEST(the_menus_set_the_rules)
{
    enter_lobby();
    set("MODE", "TURBO");
    set("SIDES", "TWO V TWO");
    set("GREEN", "ROOKIE");
    set("VIOLET", "CHAMPION");
    set_option("SPEED", "FAST");
    set_option("ROUNDS TO WIN", "9");
    set_option("CRASHED TRAIL", "VANISHES");
    set_option("CRASH BLAST", "ON");
    start();

    const Rules wanted = {MODE_TURBO, SPEED_FAST, 4, 9, LAYOUT_OPEN, PORT_COLUMNS == 40, 1, 1, 1,
                          1,          0,          0, 0};
    const Level levels[] = {LEVEL_PERSON, LEVEL_HUNTER, LEVEL_ROOKIE, LEVEL_CHAMPION};

    assert_memory_equal(&rules, &wanted, sizeof rules);
    assert_memory_equal(ai_level, levels, sizeof levels);
}

TEST(chip_mode_has_its_own_rules_whatever_the_menus_say)
{
    enter_lobby();
    set("ARENA", layouts[layout_count - 1].name);
    set("SIDES", "TWO V TWO");
    set_option("CRASHED TRAIL", "VANISHES");
    set("MODE", "CHIP");
    start();
    assert_int_equal(rules.riders, 2);
    assert_int_equal(rules.layout, LAYOUT_OPEN);
    assert_int_equal(arena_width, ARENA_NARROW);
    ride(3);
    crash(SEAT(CYAN));
    for (CellIndex index = 0; index != GRID_SIZE; ++index)
        assert_true(grid_cells[index] < CELL_TRAIL || grid_cells[index] >= CELL_BURNT);
    assert_int_equal(host_screen.inks[rider_y[0] + paint_top][rider_x[0] + paint_left], INK_BURNT);
    tap(0, BUTTON_SECOND);
    await_go();
}

TEST(every_arena_is_named_and_drawn_whole)
{
    enter_lobby();
    set("VIOLET", "CHAMPION");
    for (uint8_t layout = 0; layout != layout_count; ++layout) {
        set("ARENA", layouts[layout].name);
        choose("START");
        expect_text("STICK 1");
        expect_text("CHAMPION");
        await_go();
        assert_int_equal(rules.layout, layout);
        ride(3);
        expect_arena_on_screen();
        tap(0, BUTTON_PAUSE);
        await_text("PAUSED");
        choose("QUIT");
    }
}

TEST(the_help_explains_the_controls_and_the_chosen_mode)
{
    static const char *const TOPICS[][2] = {{"CLASSIC", "LAST RIDER"},
                                            {"TURBO", "TELEPORT"},
                                            {"CHIP", "16 CELLS"},
                                            {"GAUNTLET", "12 STAGES"}};

    enter_lobby();
    for (size_t mode = 0; mode != COUNT_OF(TOPICS); ++mode) {
        set("MODE", TOPICS[mode][0]);
        choose("HELP");
        expect_text(PORT_HELP_PADS);
        expect_text(PORT_HELP_PAUSE);
        expect_text(TOPICS[mode][0]);
        expect_text(TOPICS[mode][1]);
        choose("BACK");
    }
}

TEST(sound_and_music_can_each_be_switched_off)
{
    enter_lobby();
    assert_int_equal(host_tune, TUNE_TITLE);
    set_option("MUSIC", "OFF");
    assert_int_equal(host_tune, TUNE_NONE);
    set_option("MUSIC", "ON");
    set_option("SOUND", "OFF");
    memset(host_effects, 0, sizeof host_effects);
    choose("START");
    run_frames(3U * host_rate);
    assert_true(round_ticks > 0);
    assert_int_equal(host_tune, TUNE_RIDE);
    assert_int_equal(host_engines, 0);
    for (Effect effect = 0; effect != EFFECTS; ++effect)
        assert_int_equal(host_effects[effect], 0);
}

TEST(a_match_ends_with_the_wins_and_who_crashed_into_what)
{
    enter_lobby();
    set("SIDES", "TWO V TWO");
    set_option("ROUNDS TO WIN", "1");
    start();
    crash(SEAT(ORANGE) | SEAT(CYAN) | SEAT(GREEN) | SEAT(VIOLET));
    expect_text("A DRAW");
    tap(0, BUTTON_FIRE);
    await_go();
    crash(SEAT(CYAN) | SEAT(VIOLET));
    expect_text("TEAM ORANGE WINS THE MATCH");
    tap(0, BUTTON_FIRE);
    await_text("REMATCH");
    expect_text("TEAM ORANGE WINS THE MATCH");
    expect_text("ORANGE 1 0 0 0 0 1");
    expect_text("VIOLET 0 0 0 0 0 2");
    choose("REMATCH");
    await_go();
    assert_int_equal(match_wins[ORANGE], 0);
}

/* Orange rides straight into the far wall, among three computer riders. */
static void play_a_round_out(void)
{
    enter_lobby();
    set("MODE", "TURBO");
    set("CYAN", "ROOKIE");
    set("GREEN", "ROOKIE");
    set("VIOLET", "ROOKIE");
    set_option("CRASH BLAST", "ON");
    start();
    await_text("FIRE:GO");
}

static void expect_replay_to_end_as_the_round_did(bool cut_short)
{
    play_a_round_out();

    const Screen result = host_screen;
    const uint16_t end = round_ticks;
    const uint16_t hash = round_hash();

    tap(0, BUTTON_UP);
    ride(1);
    assert_in_range(round_ticks, 1, end - 1);

    const unsigned from = frames_run();

    ride(1);
    assert_true(frames_run() - from > 6);
    if (cut_short)
        tap(0, BUTTON_FIRE);
    await_text("FIRE:GO");
    assert_int_equal(round_hash(), hash);
    assert_int_equal(match_rounds, 1);
    assert_memory_equal(host_screen.tiles, result.tiles, sizeof result.tiles);
}

TEST(a_replay_is_slowed_and_ends_as_the_round_did)
{
    expect_replay_to_end_as_the_round_did(false);
}

TEST(a_replay_can_be_cut_short)
{
    expect_replay_to_end_as_the_round_did(true);
}

static unsigned bar_cells_on_screen(void)
{
    unsigned cells = 0;

    for (uint8_t column = 0; column != PORT_COLUMNS; ++column) {
        const Tile tile = host_screen.tiles[SCREEN_ROWS - 1][column];

        cells += tile >= TILE_BAR_EMPTY && tile <= TILE_BAR_FULL;
    }
    return cells;
}

TEST(a_replay_has_its_caption_whole_and_its_energy_bars_whole_or_not_at_all)
{
    play_a_round_out();
    tap(0, BUTTON_UP);
    for (unsigned tick = 0; tick != 10; ++tick) {
        ride(1);
        expect_text("REPLAY");
        assert_int_equal(bar_cells_on_screen(), PORT_COLUMNS == 40 ? 6 * MAX_RIDERS : 0);
    }
}

TEST(a_press_too_late_to_cut_a_replay_short_does_not_dismiss_the_result)
{
    play_a_round_out();

    const uint16_t end = round_ticks;

    tap(0, BUTTON_UP);
    ride((unsigned)(end - round_ticks));
    tap(0, BUTTON_FIRE);
    run_frames(10U * host_rate);
    expect_text("FIRE:GO");
    assert_int_equal(match_rounds, 1);
}

TEST(a_round_beyond_the_recording_says_that_it_cannot_be_replayed)
{
    enter_lobby();
    start();
    round_ticks = recording_limit();
    crash(SEAT(CYAN));
    expect_text("TOO LONG TO REPLAY");
    tap(0, BUTTON_UP);
    assert_int_equal(round_ticks, recording_limit() + 1);
}

TEST(random_presses_on_every_pad_break_nothing)
{
    power_on();
    for (unsigned press = 0; press != 4000; ++press) {
        const unsigned pad = test_random(4) ? 0 : test_random(PORT_PADS);

        host_hold((uint8_t)pad, (Buttons)(test_random(2) << test_random(7)));
        run_frames(test_random(12));
    }
    assert_true(host_effects[EFFECT_CRASH] > 0);
}
