/* The slots in a backup RAM that other games share, and that may be absent, blank or damaged. */
#include "../../platform/pce/backup_ram.h"
#include "../unit/test.h"
#include "platform.h"

#include <stdbool.h>
#include <string.h>

enum { RAM_SIZE = 2048, HEADER = 16, ENTRY = HEADER + STORAGE_SIZE, NEVER = -1 };

uint8_t storage_block[STORAGE_SIZE];

static uint8_t ram[RAM_SIZE], before[RAM_SIZE];
static bool is_absent;
static int writes_left = NEVER;

uint8_t backup_get(uint16_t offset)
{
    assert_in_range(offset, 0, 0x1fff);
    return is_absent ? 0xff : ram[offset % RAM_SIZE];
}

void backup_put(uint16_t offset, uint8_t byte)
{
    assert_in_range(offset, 0, RAM_SIZE - 1);
    if (is_absent || !writes_left)
        return;
    writes_left -= writes_left != NEVER;
    ram[offset] = byte;
}

static unsigned word_at(unsigned at)
{
    return ram[at] | ram[at + 1] << 8;
}

static void set_word(unsigned at, unsigned word)
{
    ram[at] = (uint8_t)word;
    ram[at + 1] = (uint8_t)(word >> 8);
}

static unsigned free_start(void)
{
    return word_at(6) - 0x8000;
}

static unsigned entry_sum(unsigned entry)
{
    unsigned sum = word_at(entry + 2);

    for (unsigned at = 4; at != word_at(entry); ++at)
        sum += ram[entry + at];
    return sum & 0xffff;
}

static void given_noise(void)
{
    for (unsigned at = 0; at != RAM_SIZE; ++at)
        ram[at] = (uint8_t)test_random(256);
}

static void given_formatted(void)
{
    given_noise();
    memcpy(ram, "HUBM\x00\x88\x10\x80\0\0\0\0\0\0\0\0\0\0", HEADER + 2);
}

/* Adds an entry as the system card does. */
static void given_entry(const char name[10], unsigned size, uint8_t filling)
{
    const unsigned entry = free_start();

    memset(ram + entry, 0, HEADER);
    set_word(entry, HEADER + size);
    memcpy(ram + entry + 6, name, 10);
    memset(ram + entry + HEADER, filling, size);
    set_word(entry + 2, -entry_sum(entry));
    set_word(entry + HEADER + size, 0);
    set_word(6, 0x8000 + entry + HEADER + size);
}

static unsigned chain_end(bool with_checksums)
{
    unsigned entry = HEADER;

    assert_memory_equal(ram, "HUBM", 4);
    for (; word_at(entry); entry += word_at(entry)) {
        assert_in_range(word_at(entry), HEADER, RAM_SIZE - 2 - entry);
        if (with_checksums)
            assert_int_equal(entry_sum(entry), 0);
    }
    return entry;
}

static void expect_sound_ram(void)
{
    assert_int_equal(chain_end(true), free_start());
}

static StorageStatus save(uint8_t slot, uint8_t filling)
{
    memset(storage_block, filling, STORAGE_SIZE);
    return storage_write(slot);
}

/* The slot holds `size` bytes of `filling`, and then zeros. */
static void expect_slot(uint8_t slot, unsigned size, uint8_t filling)
{
    memset(storage_block, 0xee, STORAGE_SIZE);
    assert_int_equal(storage_read(slot), STORAGE_OK);
    for (unsigned at = 0; at != STORAGE_SIZE; ++at)
        assert_int_equal(storage_block[at], at < size ? filling : 0);
}

static void expect_refusal(StorageStatus status)
{
    memcpy(before, ram, RAM_SIZE);
    assert_int_equal(save(0, 1), status);
    assert_memory_equal(ram, before, RAM_SIZE);
}

TEST(with_no_backup_ram_there_is_nowhere_to_save)
{
    is_absent = true;
    assert_int_equal(storage_read(0), STORAGE_NONE);
    assert_int_equal(save(0, 1), STORAGE_NONE);
}

TEST(unformatted_ram_is_left_alone_until_a_save_formats_it)
{
    for (unsigned kind = 0; kind != 50; ++kind) {
        given_noise();
        if (kind < 2)
            memset(ram, kind ? 0xff : 0, RAM_SIZE);
        memcpy(before, ram, RAM_SIZE);
        assert_int_equal(storage_read(0), STORAGE_EMPTY);
        assert_memory_equal(ram, before, RAM_SIZE);
        assert_int_equal(save(0, 1), STORAGE_OK);
        expect_sound_ram();
        expect_slot(0, STORAGE_SIZE, 1);
        assert_int_equal(storage_read(1), STORAGE_EMPTY);
    }
}

TEST(slots_live_between_other_games_entries)
{
    given_formatted();
    for (uint8_t slot = 0; slot != STORAGE_SLOTS; ++slot) {
        given_entry("LIGHTBULBA", 7, 9);
        assert_int_equal(save(slot, 0xff), STORAGE_OK);
    }
    const unsigned used = free_start();

    for (uint8_t slot = 0; slot != STORAGE_SLOTS; ++slot)
        assert_int_equal(save(slot, slot + 1), STORAGE_OK);
    for (uint8_t slot = 0; slot != STORAGE_SLOTS; ++slot)
        expect_slot(slot, slot < STORAGE_LONG_SLOTS ? STORAGE_SIZE : STORAGE_SHORT_SIZE, slot + 1);
    expect_sound_ram();
    assert_int_equal(free_start(), used);
}

TEST(the_last_byte_of_room_is_used_and_no_more)
{
    enum { MOST = RAM_SIZE - 2 * HEADER - ENTRY - 2 };

    given_formatted();
    given_entry("OTHER GAME", MOST + 1, 9);
    expect_refusal(STORAGE_FULL);
    set_word(4, 0xa000);
    expect_refusal(STORAGE_FULL);
    given_formatted();
    given_entry("OTHER GAME", MOST, 9);
    assert_int_equal(save(0, 1), STORAGE_OK);
    assert_int_equal(save(0, 2), STORAGE_OK);
    expect_sound_ram();
}

TEST(a_damaged_header_or_chain_is_not_written_over)
{
    static const unsigned DAMAGE[][2] = {{0, 0}, {4, 0x1234}, {HEADER, 3}, {HEADER, 0xfff0}};

    for (unsigned kind = 0; kind != COUNT_OF(DAMAGE); ++kind) {
        given_formatted();
        given_entry("OTHER GAME", 40, 9);
        set_word(DAMAGE[kind][0], DAMAGE[kind][1]);
        expect_refusal(STORAGE_FAILED);
    }
}

TEST(a_damaged_entry_is_not_trusted)
{
    given_formatted();
    given_entry("LIGHTWALLA", STORAGE_SIZE, 1);
    ++ram[2 * HEADER];
    assert_int_equal(storage_read(0), STORAGE_FAILED);
}

TEST(an_entry_of_another_size_is_read_as_far_as_it_goes_and_can_be_saved_over)
{
    for (unsigned size = 0; size <= 2 * STORAGE_SIZE; ++size) {
        given_formatted();
        given_entry("LIGHTWALLA", size, 1);
        given_entry("OTHER GAME", 40, 9);
        expect_slot(0, size, 1);
        assert_int_equal(save(0, 2), STORAGE_OK);
        expect_slot(0, STORAGE_SIZE, 2);
        expect_sound_ram();
    }
}

/* The slot is new, too small or the right size, and lies at several places in a page. */
TEST(a_save_cut_at_any_write_spoils_no_other_entry)
{
    static const unsigned OLD_SIZES[] = {0, 20, STORAGE_SIZE};

    for (unsigned kind = 0; kind != 4 * COUNT_OF(OLD_SIZES); ++kind) {
        const unsigned old_size = OLD_SIZES[kind / 4];

        for (int cut = 0, is_cut = true; is_cut; ++cut) {
            given_formatted();
            if (old_size)
                given_entry("LIGHTWALLA", old_size, 1);
            const unsigned others = free_start();

            given_entry("LIGHTWALLB", STORAGE_SIZE, 2);
            given_entry("OTHER GAME", 1 + kind % 4 * 64, 9);
            const unsigned others_size = free_start() - others;

            memcpy(before, ram, RAM_SIZE);
            writes_left = cut;
            (void)save(0, 3);
            is_cut = !writes_left;
            writes_left = NEVER;
            assert_memory_equal(ram + others, before + others, others_size);
            assert_true(chain_end(false) >= others + others_size);
            assert_true(free_start() >= others + others_size);
            expect_slot(1, STORAGE_SIZE, 2);
            if (storage_read(0) == STORAGE_OK)
                expect_slot(0, storage_block[0] == 1 ? old_size : STORAGE_SIZE,
                            storage_block[0] == 1 ? 1 : 3);
            assert_int_equal(save(0, 4), STORAGE_OK);
            expect_slot(0, STORAGE_SIZE, 4);
            assert_int_equal(chain_end(false), free_start());
        }
    }
}

TEST(a_format_that_is_cut_is_done_again)
{
    for (int cut = 0; cut != 3 * HEADER; ++cut) {
        given_noise();
        writes_left = cut;
        (void)save(0, 1);
        writes_left = NEVER;
        assert_int_equal(save(0, 2), STORAGE_OK);
        expect_sound_ram();
    }
}
