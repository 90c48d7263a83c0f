/* Saving, as a player sees it. The seam itself fails a test that uses storage during a round. */
#include "ai/ai.h"
#include "player.h"
#include "records/level_numbers.h"
#include "records/records.h"
#include "slots.h"

#include <string.h>

static void play_round(unsigned crashing)
{
    await_go();
    crash(crashing);
    tap(0, BUTTON_FIRE);
}

static void leave_last_page_alone(void)
{
    await_text("REMATCH");
    run_frames(11U * host_rate);
}

/* From the lobby to the page of a match's end. */
static void win_a_short_match(void)
{
    set_option("ROUNDS TO WIN", "1");
    choose("START");
    play_round(SEAT(CYAN) | SEAT(GREEN) | SEAT(VIOLET));
    leave_last_page_alone();
}

static void expect_records(const char *text)
{
    enter_lobby();
    choose("RECORDS");
    expect_text(text);
}

TEST(settings_and_results_outlast_power_off)
{
    enter_lobby();
    set("CYAN", "ACE");
    set_option("ROUNDS TO WIN", "2");
    choose("START");
    play_round(SEAT(CYAN));
    play_round(SEAT(ORANGE));
    for (unsigned draws = 0; draws != 3; ++draws)
        play_round(SEAT(ORANGE) | SEAT(CYAN));
    play_round(SEAT(CYAN));
    leave_last_page_alone();
    expect_records("ACE 2 1 3");
    choose("BACK");
    expect_row("CYAN", "ACE");
    choose("OPTIONS");
    expect_text("ROUNDS TO WIN 2");
}

TEST(a_round_counts_against_the_strongest_rival_up_to_a_limit)
{
    enter_lobby();
    level_rounds(LEVEL_ACE)[ROUNDS_WON] = MAX_ROUNDS_COUNTED - 1;
    set("GREEN", "ACE");
    win_a_short_match();
    choose("REMATCH");
    play_round(SEAT(CYAN) | SEAT(GREEN));
    leave_last_page_alone();
    expect_records("ACE 9999 0 0");
    expect_text("HUNTER 0 0 0");
}

TEST(no_save_stands_between_a_match_and_its_rematch)
{
    enter_lobby();
    set_option("ROUNDS TO WIN", "1");
    const unsigned writes = host_writes;

    choose("START");
    for (unsigned match = 0; match != 2; ++match) {
        play_round(SEAT(CYAN));
        await_text("REMATCH");
        for (unsigned press = 0; press != 2; ++press) {
            run_frames(9U * host_rate);
            tap(0, BUTTON_DOWN);
        }
        assert_int_equal(host_writes, writes);
        choose(match ? "MENU" : "REMATCH");
    }
    await_text("GET READY");
    run_frames(host_rate);
    expect_records("HUNTER 2 0 0");
}

TEST(a_round_with_two_people_is_not_counted)
{
    enter_lobby();
    tap(1, BUTTON_FIRE);
    set("GREEN", "HUNTER");
    win_a_short_match();
    expect_records("HUNTER 0 0 0");
}

TEST(nothing_is_written_while_nothing_changes)
{
    enter_lobby();
    choose("OPTIONS");
    choose("BACK");
    choose("BACK");
    expect_text("PRESS FIRE");
    assert_int_equal(host_writes, 0);
}

static void expect_play_to_go_on_despite(StorageStatus fault, const char *message)
{
    Slot before[STORAGE_SLOTS];

    slot_fill_with_sample(0);
    memcpy(before, host_slots, sizeof before);
    enter_lobby();
    host_storage_fault = fault;
    win_a_short_match();
    expect_text(message);
    expect_text("RECORDS LAST UNTIL POWER-OFF");
    choose("REMATCH");
    play_round(SEAT(CYAN) | SEAT(GREEN));
    leave_last_page_alone();
    assert_memory_equal(host_slots, before, sizeof before);

    host_storage_fault = STORAGE_OK;
    choose("MENU");
    expect_no_text(message);
    expect_records("CHAMPION 2 9 2");
}

TEST(a_protected_disk_gets_a_message_and_is_saved_to_once_it_can_be)
{
    expect_play_to_go_on_despite(STORAGE_PROTECTED, "THE DISK IS WRITE-PROTECTED");
}

TEST(a_full_disk_gets_a_message_and_is_saved_to_once_it_can_be)
{
    expect_play_to_go_on_despite(STORAGE_FULL, "THE DISK IS FULL");
}

TEST(an_absent_disk_gets_a_message_and_is_saved_to_once_it_can_be)
{
    expect_play_to_go_on_despite(STORAGE_ABSENT, "NO DRIVE, OR NO GAME DISK");
}

TEST(any_other_error_gets_a_message_and_is_tried_again)
{
    expect_play_to_go_on_despite(STORAGE_FAILED, "THE SAVE FAILED");
}

TEST(without_storage_the_records_last_until_power_off_and_the_game_says_so)
{
    host_storage_fault = STORAGE_NONE;
    power_on();
    expect_no_text("RECORDS LAST UNTIL POWER-OFF");
    enter_lobby();
    win_a_short_match();
    choose("MENU");
    choose("RECORDS");
    expect_text("HUNTER 1 0 0");
    expect_text("THERE IS NOWHERE TO SAVE");
    expect_records("HUNTER 0 0 0");
}

TEST(the_title_reports_damaged_and_newer_records)
{
    slot_fill_with_sample(0);
    ++host_slots[0].bytes[AT_VERSION];
    power_on();
    expect_text("THE SAVED RECORDS ARE DAMAGED");
    slot_fill_with_sample(1);
    power_on();
    expect_text("ONE SAVED COPY IS DAMAGED");
    slot_seal(0);
    power_on();
    expect_text("A NEWER VERSION SAVED HERE");
}

TEST(a_disk_with_other_records_gets_a_message)
{
    enter_lobby();
    slot_fill_with_sample(0);
    set_option("SPEED", "FAST");
    expect_text("THIS DISK HAS OTHER RECORDS");
}
