/* Duel mode: its floor, its score and records, and the coming and going of the brains. */
#include "game/arena.h"
#include "game/layout.h"
#include "player.h"
#include "records/settings.h"

#include <string.h>

static const char *const RIVAL_NAMES[RIVALS] = {"ROOKIE",      "HUNTER",     "RANGER", "ACE",
                                                "MASTER",      "CHAMPION",   "FLAT",   "DEEP",
                                                "FLAT+SEARCH", "DEEP+SEARCH"};

static void quit_from_result(void)
{
    tap(0, BUTTON_DOWN);
    choose("QUIT");
    await_text("GET READY");
}

TEST(a_duel_is_on_a_square_floor_at_120_ms_whatever_the_options)
{
    enter_lobby();
    set("ARENA", "MAZE");
    set_option("SPEED", "SLOW");
    set_option("CRASH BLAST", "ON");
    set("GREEN", "ACE");
    point_at("START");
    expect_text("FRIENDS JOIN");
    set("MODE", "DUEL");
    point_at("START");
    expect_no_text("FRIENDS JOIN");
    start();
    assert_int_equal(host_scene, SCENE_DUEL);
    assert_int_equal(rules.riders, 2);
    assert_int_equal(rules.blast, 0);
    assert_int_equal(ai_level[CYAN], LEVEL_DEEP);
    for (int row = 0; row != SCREEN_ROWS; ++row) {
        assert_int_equal(host_screen.tiles[row][0], TILE_BORDER);
        assert_int_equal(host_screen.tiles[row][DUEL_COLUMNS - 1], TILE_BORDER);
    }
    assert_int_equal(arena_width, 24);
    assert_int_equal(arena_height, 24);
    ride(1);
    const unsigned before = frames_run();
    ride(5);
    assert_int_equal((frames_run() - before) * 1000 / host_rate, 5 * 120);
}

TEST(a_duel_has_a_speed_of_its_own)
{
    enter_lobby();
    set("MODE", "DUEL");
    set_option("SPEED", "SLOW");
    start();
    ride(1);
    const unsigned before = frames_run();
    ride(5);
    assert_int_equal((frames_run() - before) * 1000 / host_rate, 5 * 200);
    assert_int_equal(settings[SETTING_SPEED], SPEED_NORMAL);
}

TEST(a_duels_starts_are_symmetric_and_do_not_repeat_within_a_match)
{
    for (unsigned trial = 0; trial != 50; ++trial) {
        bool used[ARENA_DUEL + 1][ARENA_DUEL + 1] = {0};

        rules = (Rules){.riders = 2, .layout = LAYOUT_DUEL};
        match_begin((uint16_t)(trial ? test_random(UINT16_MAX) : UINT16_MAX - 100U));
        for (uint8_t round = 0; round != 72 /* as many as there are */; ++round) {
            layout_lay(round);
            assert_in_range(rider_x[ORANGE], 3, 8);
            assert_in_range(rider_y[ORANGE], 7, 18);
            assert_int_equal(rider_x[ORANGE] + rider_x[CYAN], ARENA_DUEL + 1);
            assert_int_equal(rider_y[ORANGE] + rider_y[CYAN], ARENA_DUEL + 1);
            assert_int_equal(rider_heading[ORANGE], EAST);
            assert_int_equal(rider_heading[CYAN], WEST);
            assert_false(used[rider_x[ORANGE]][rider_y[ORANGE]]);
            used[rider_x[ORANGE]][rider_y[ORANGE]] = true;
        }
    }
}

TEST(the_countdown_covers_no_name_at_any_start)
{
    enter_lobby();
    set("MODE", "DUEL");
    set("RIVAL", "DEEP+SEARCH");
    choose("START");
    for (unsigned round = 0; round != 72; ++round) {
        run_frames(host_rate / 5U);
        assert_non_null(strstr(screen_row(rider_y[CYAN] - 3), "DEEP+SEARCH"));
        assert_non_null(strstr(screen_row(rider_y[ORANGE] - 3), "STICK 1"));
        await_go();
        crash(SEAT(ORANGE) | SEAT(CYAN));
        tap(0, BUTTON_FIRE);
    }
}

TEST(every_rival_has_a_lifetime_record_of_its_own_that_outlasts_power_off)
{
    for (unsigned rival = 0; rival != RIVALS; ++rival) {
        start_duel(RIVAL_NAMES[rival]);
        expect_text("WON 0 LOST 0 DRAWN 0");
        assert_int_equal(host_part == HOST_BRAINS, rival >= LEVEL_FLAT);
        crash(rival & 1 ? SEAT(ORANGE) : SEAT(CYAN));
        expect_text(rival & 1 ? "CYAN WINS THE ROUND" : "ORANGE WINS THE ROUND");
        assert_non_null(strchr(screen_row(PORT_COLUMNS < 40 ? 0 : rival & 1) + DUEL_COLUMNS, '1'));
        tap(0, BUTTON_FIRE);
        await_go();
        crash(SEAT(ORANGE) | SEAT(CYAN));
        quit_from_result();
        assert_true(part_reach(HOST_LOBBY));
    }
    start_duel("DEEP+SEARCH");
    expect_text("WON 0 LOST 1 DRAWN 1");
    enter_lobby();
    choose("RECORDS");
    expect_text("CHAMPION 0 1 1");
    choose("MORE");
    expect_text("FLAT 1 0 1");
    expect_text("DEEP 0 1 1");
    expect_text("FLAT+SEARCH 1 0 1");
    expect_text("DEEP+SEARCH 0 1 1");
}

TEST(the_longest_record_fits_the_duel_and_the_records_page)
{
    enter_lobby();
    for (unsigned tally = 0; tally != RIVALS * ROUND_RESULTS; ++tally)
        records.rounds[tally] = MAX_ROUNDS_COUNTED;
    choose("RECORDS");
    assert_int_equal(row_showing("HUNTER"), row_showing("ROOKIE") + 2);
    choose("MORE");
    expect_text("ROUNDS VS");
    expect_text("DEEP+SEARCH 9999 9999 9999");
    choose("BACK");
    set("MODE", "DUEL");
    start();
    expect_text("WON 9999 LOST 9999 DRAWN 9999");
}

TEST(a_duel_has_its_replay_summary_and_rematch)
{
    enter_lobby();
    set_option("ROUNDS TO WIN", "1");
    set("MODE", "DUEL");
    start();
    await_text("FIRE:GO");
    const uint16_t hash = round_hash();
    tap(0, BUTTON_UP);
    await_text(" REPLAY ");
    await_text("FIRE:GO");
    assert_int_equal(round_hash(), hash);
    expect_text("WINS THE MATCH");
    tap(0, BUTTON_FIRE);
    await_text("REMATCH");
    choose("REMATCH");
    await_go();
    assert_int_equal(host_scene, SCENE_DUEL);
}

TEST(a_machine_with_no_room_for_the_brains_says_so_and_duels_the_others)
{
    enter_lobby();
    host_part_fault = PART_NO_ROOM;
    set("MODE", "DUEL");
    choose("START");
    expect_text("THE BRAINS NEED THE GAME DISK");
    choose("BACK");
    set("RIVAL", "ACE");
    start();
    assert_int_equal(host_scene, SCENE_DUEL);
}

TEST(a_missing_disk_is_asked_for_until_the_rest_of_the_game_is_back)
{
    enter_lobby();
    host_part_fault = PART_NO_DISK;
    set("MODE", "DUEL");
    choose("START");
    expect_text("THE BRAINS CANNOT BE READ");
    choose("BACK");
    choose("TRY AGAIN");
    expect_text("PUT THE GAME DISK");
    host_part_fault = PART_OK;
    choose("TRY AGAIN");
    expect_text("GET READY");
}
