/* The records' format, and what becomes of them when storage fails. */
#include "records/records.h"
#include "ai/ai.h"
#include "machine.h"
#include "records/level_numbers.h"
#include "records/settings.h"
#include "slots.h"

#include <string.h>

_Static_assert(sizeof(Records) == STORAGE_SIZE, "the records must fill a slot");

/* A change in each part, so that a mix of two saves is equal to neither. */
static void change_records(void)
{
    settings[SETTING_WINS] = (settings[SETTING_WINS] + 1) % MAX_WINS;
    ++records.best[0].score;
    ++records.rounds[0];
    ++records.link[RECORDS_LINK_SIZE - 1];
}

static void save_changes(unsigned times)
{
    while (times--) {
        change_records();
        records_save();
        assert_int_equal(records_status, STORAGE_OK);
    }
}

static bool records_equal(const Records *other)
{
    const size_t first = offsetof(Records, arena);

    return memcmp((const char *)&records + first, (const char *)other + first,
                  offsetof(Records, head_checksum) - first) == 0 &&
           memcmp(records.setting, other->setting, RECORDS_SETTINGS) == 0;
}

static void expect_load(RecordsStatus status, const Records *expected)
{
    settings_load();
    assert_int_equal(records_status, status);
    assert_true(records_equal(expected));
}

static Records fresh_records(void)
{
    memset(host_slots, 0, sizeof host_slots);
    settings_load();
    return records;
}

static void expect_arena(const char *name)
{
    catalogue_read_name(settings[SETTING_ARENA]);
    assert_string_equal(catalogue_name, name);
}

static void expect_the_samples_results(void)
{
    assert_int_equal(records_status, STORAGE_OK);
    assert_int_equal(records.best[0].score, 10812);
    assert_int_equal(records.best[0].stages, 12);
    assert_memory_equal(records.best[1].initials, "XYZ", INITIALS);
    assert_int_equal(records.best[2].score, 0);
    assert_int_equal(level_rounds(LEVEL_HUNTER)[ROUNDS_LOST], 300);
    assert_int_equal(level_rounds(LEVEL_CHAMPION)[ROUNDS_DRAWN], 2);
}

TEST(the_stored_sample_of_version_1_loads)
{
    static const uint8_t SETTINGS_IN_IT[SETTING_CALL] = {
        LEVEL_HUNTER + 1, LEVEL_CHAMPION + 1, LEVEL_ROOKIE + 1, 0, 1, 0, 0, 3, 6, 1, 1, 0, 1, 0};
    const Records fresh = fresh_records();

    slot_fill_with_version_1(1);
    settings_load();
    expect_the_samples_results();
    assert_memory_equal(settings, SETTINGS_IN_IT, SETTING_CALL);
    assert_memory_equal(settings + SETTING_CALL, fresh.setting + SETTING_CALL,
                        SETTINGS - SETTING_CALL);
    assert_memory_equal(records.initials, fresh.initials, sizeof fresh.initials);
    assert_memory_equal(records.medals, fresh.medals, sizeof fresh.medals);
    assert_false(records_unsaved());
}

TEST(the_stored_sample_of_version_2_loads)
{
    static const uint8_t LATER_SETTINGS[] = {0, 3, 6, 1, 1, 0, 1, 0, LEVEL_DEEP, 1,
                                             0, 0, 1, 1, 1, 0, 1, 1, 0};

    slot_fill_with_sample(1);
    settings_load();
    expect_the_samples_results();
    expect_arena("MAZE");
    assert_memory_equal(settings + SETTING_TEAMS, LATER_SETTINGS, sizeof LATER_SETTINGS);
    assert_memory_equal(records.initials, "ADABOB", 2 * INITIALS);
    assert_memory_equal(records.medals, "\x1b\1", MEDAL_BYTES);
    assert_int_equal(records.furthest_stage, 5);
}

TEST(a_level_is_saved_under_the_number_that_it_has_always_had)
{
    static const Level NUMBERED[RIVALS] = {
        LEVEL_ROOKIE, LEVEL_HUNTER,      LEVEL_ACE,         LEVEL_CHAMPION, LEVEL_FLAT,
        LEVEL_DEEP,   LEVEL_FLAT_SEARCH, LEVEL_DEEP_SEARCH, LEVEL_RANGER,   LEVEL_MASTER};
    enum { AT_ROUNDS = 52, AT_LINK_RIDER = 121, AT_VIOLET = 163, AT_RIVAL = 174 };

    for (uint8_t number = 0; number != RIVALS; ++number) {
        const Level level = NUMBERED[number];
        const bool takes_a_seat = level < LEVELS;
        const uint8_t *saved = host_slots[0].bytes;

        (void)fresh_records();
        settings[SETTING_RIVAL] = level;
        settings[SETTING_SEAT + 3] = records.link[3] = takes_a_seat ? level + 1 : SEAT_EMPTY;
        level_rounds(level)[ROUNDS_WON] = 77;
        records_save();
        assert_int_equal(saved[AT_RIVAL], number);
        assert_int_equal(saved[AT_VIOLET], takes_a_seat ? number + 1 : 0);
        assert_int_equal(saved[AT_LINK_RIDER], saved[AT_VIOLET]);
        assert_int_equal(saved[AT_ROUNDS + 6 * number], 77);
        const Records before = records;
        settings_load();
        assert_memory_equal(settings, before.setting, SETTINGS);
        assert_int_equal(records.link[3], before.link[3]);
    }
}

TEST(version_1s_places_in_the_menu_become_the_arenas_that_were_there)
{
    static const char *const NAMES[] = {"OPEN", "COMB",    "CROSS", "DIAMOND", "LANES",
                                        "MAZE", "PILLARS", "RINGS", "ROOMS",   "OPEN"};

    for (uint8_t place = 0; place != sizeof NAMES / sizeof *NAMES; ++place) {
        slot_fill_with_version_1(0);
        host_slots[0].bytes[AT_OLD_SETTINGS + SETTING_ARENA] = place;
        slot_seal(0);
        settings_load();
        expect_arena(NAMES[place]);
    }
}

TEST(an_arena_is_kept_by_its_id_even_in_an_image_that_lacks_it)
{
    (void)fresh_records();
    settings[SETTING_ARENA] = 2;
    settings_take_effect(SETTING_ARENA);
    settings[SETTING_ARENA] = 3; /* as if an arena had been added before it */
    save_changes(1);
    settings_load();
    assert_int_equal(settings[SETTING_ARENA], 2);

    records.arena = 1;
    save_changes(1);
    settings_load();
    expect_arena("OPEN");
    save_changes(1);
    settings_load();
    assert_int_equal(records.arena, 1);
}

TEST(version_1s_records_outlast_a_first_save_that_is_cut_at_any_byte)
{
    for (unsigned after = 0; after != 2 * STORAGE_SIZE; ++after) {
        memset(host_slots, 0, sizeof host_slots);
        slot_fill_with_version_1(0);
        slot_fill_with_version_1(1);
        ++host_slots[1].bytes[AT_SEQUENCE];
        slot_seal(1);
        settings_load();

        const Records old = records;

        change_records();
        host_cut = after & 1 ? CUT_FILE : CUT_RAM;
        host_cut_after = (uint8_t)(after / 2);
        records_save();
        assert_int_equal(records_status, STORAGE_FAILED);
        settings_load();
        assert_true(records_equal(&old) || records.best[0].score == old.best[0].score + 1);
        save_changes(2);
    }
}

TEST(a_save_is_the_sample_byte_for_byte_and_keeps_the_room_that_it_does_not_use)
{
    slot_fill_with_sample(0);
    host_slots[0].bytes[AT_LAST_LEVEL] = 7;
    host_slots[0].bytes[AT_CHECKSUM - 1] = 7;
    slot_seal(0);
    records_load();
    records_save();
    ++host_slots[0].bytes[AT_SEQUENCE];
    slot_seal(0);
    assert_memory_equal(&host_slots[1], &host_slots[0], sizeof(Slot));
}

TEST(the_newest_save_is_loaded_as_the_sequence_wraps)
{
    (void)fresh_records();
    assert_false(records_unsaved());
    for (unsigned save = 0; save != 600; ++save) {
        save_changes(1);

        const Records saved = records;

        assert_false(records_unsaved());
        expect_load(STORAGE_OK, &saved);
    }
}

static void cut_a_save(unsigned earlier_saves, uint8_t cut, uint8_t after)
{
    (void)fresh_records();
    save_changes(earlier_saves);

    const Records old = records;

    change_records();

    const Records new = records;

    host_cut = cut;
    host_cut_after = after;
    records_save();
    assert_int_equal(records_status, STORAGE_FAILED);
    assert_true(records_unsaved());
    settings_load();
    assert_true(records_equal(after == STORAGE_SIZE ? &new : &old) || records_equal(&new));

    /* Nor does a second cut, at the next power-on, take the copy that is left. */
    const Records left = records;

    change_records();
    host_cut = cut;
    host_cut_after = STORAGE_SIZE / 2;
    records_save();
    settings_load();
    assert_true(records_equal(&left));
}

TEST(a_save_cut_off_at_any_byte_leaves_the_old_or_the_new_records)
{
    for (unsigned earlier_saves = 0; earlier_saves != 4; ++earlier_saves) {
        for (uint8_t after = 0; after <= STORAGE_SIZE; ++after) {
            cut_a_save(earlier_saves, CUT_FILE, after);
            cut_a_save(earlier_saves, CUT_RAM, after);
        }
    }
}

TEST(a_failed_save_can_be_tried_again_however_far_it_got)
{
    (void)fresh_records();
    for (uint8_t after = 0; after <= STORAGE_SIZE; ++after) {
        for (unsigned failures = 0; failures != 2; ++failures) {
            change_records();
            host_cut = CUT_FILE;
            host_cut_after = after;
            records_save();
        }
        save_changes(1);

        const Records saved = records;

        settings_load();
        assert_true(records_equal(&saved));
    }
}

TEST(any_flipped_bit_is_reported_and_the_other_copy_is_used)
{
    const Records fresh = fresh_records();

    save_changes(1);

    const Records older = records;

    save_changes(1);
    for (unsigned bit = 0; bit != STORAGE_SIZE * 8; ++bit) {
        const uint8_t flip = (uint8_t)(1 << bit % 8);

        host_slots[1].bytes[bit / 8] ^= flip;
        expect_load(RECORDS_RESTORED, &older);
        host_slots[0].bytes[bit / 8] ^= flip;
        expect_load(RECORDS_DAMAGED, &fresh);
        host_slots[0].bytes[bit / 8] ^= flip;
        host_slots[1].bytes[bit / 8] ^= flip;
    }
}

TEST(blank_and_random_slots_are_not_trusted_and_can_be_saved_over)
{
    const Records fresh = fresh_records();

    for (unsigned trial = 0; trial != 200; ++trial) {
        for (uint8_t slot = 0; slot != 2; ++slot) {
            slot_fill_with_sample(slot);
            for (uint8_t index = 0; index != STORAGE_SIZE; ++index)
                host_slots[slot].bytes[index] = (uint8_t)(trial < 2 ? -trial : test_random(256));
        }
        expect_load(RECORDS_DAMAGED, &fresh);
        save_changes(1);
    }
}

TEST(a_copy_that_is_damaged_while_the_game_is_on_is_saved_over)
{
    (void)fresh_records();
    save_changes(2);
    host_slots[1].bytes[AT_LAST_LEVEL] ^= 1;
    save_changes(1);

    const Records saved = records;

    expect_load(STORAGE_OK, &saved);
}

TEST(a_newer_version_in_either_slot_is_never_overwritten)
{
    for (uint8_t slot = 0; slot != 2; ++slot) {
        for (unsigned other_is_whole = 0; other_is_whole != 2; ++other_is_whole) {
            memset(host_slots, 0, sizeof host_slots);
            if (other_is_whole)
                slot_fill_with_sample(!slot);
            slot_fill_with_sample(slot);
            ++host_slots[slot].bytes[AT_VERSION];
            host_slots[slot].bytes[AT_LAST_LEVEL] = 7;
            slot_seal(slot);
            settings_load();
            assert_int_equal(records_status, RECORDS_NEWER);
            assert_int_equal(records.rounds[(RECORDS_LEVELS - 1) * ROUND_RESULTS], 0);
            change_records();
            records_save();
            assert_int_equal(records_status, RECORDS_NEWER);
            assert_int_equal(host_writes, 0);
        }
    }
}

TEST(another_disks_records_are_not_overwritten)
{
    (void)fresh_records();
    slot_fill_with_sample(0);
    change_records();
    records_save();
    assert_int_equal(records_status, RECORDS_FOREIGN);
    assert_int_equal(host_writes, 0);
}

TEST(a_setting_that_this_build_lacks_goes_back_to_its_first_value)
{
    const Records fresh = fresh_records();

    slot_fill_with_sample(0);
    memset(host_slots[0].bytes + AT_SETTINGS, 200, SETTINGS);
    host_slots[0].bytes[offsetof(Records, arena)] ^= 1;
    slot_seal(0);
    settings_load();
    assert_memory_equal(settings, fresh.setting, SETTINGS);
    assert_int_equal(records.best[0].score, 10812);
}
