/* The player's own arenas in storage that fails. */
#include "machine.h"
#include "records/shelf/keep.h"
#include "slots.h"

#include <string.h>

enum { FIRST = STORAGE_LONG_SLOTS };

/* What each arena is known by here: the first byte of its walls, or 0 if there is no such arena. */
typedef struct {
    uint8_t of[OWN_ARENAS];
} Marks;

static void keep(unsigned number, uint8_t mark)
{
    const Layout arena = {
        .id = (ArenaId)(OWN_ID + number), .width = mark ? 30 : 0, .walls = {mark}};

    shelf_keep(&arena);
}

static Marks marks(void)
{
    Marks found = {0};

    for (unsigned at = 0; at != own_count; ++at)
        found.of[own_layouts[at]->id - OWN_ID] = own_layouts[at]->walls[0];
    return found;
}

static Marks switch_off_and_on(void)
{
    memset(storage_shelf, 0xa5, sizeof storage_shelf);
    memset(shelf_is_unsaved, 0, sizeof shelf_is_unsaved);
    memset(shelf_seen, 0, sizeof shelf_seen);
    shelf_tried = 0;
    host_storage_fault = STORAGE_OK;
    host_cut = CUT_NOTHING;
    shelf_load(STORAGE_OK);
    return marks();
}

TEST(the_stored_sample_of_an_arena_loads)
{
    slot_fill_with_arena(FIRST);
    assert_int_equal(switch_off_and_on().of[2], 0);
    assert_int_equal(own_count, 1);
    assert_string_equal(own_layouts[0]->name, "YARD");
    assert_int_equal(own_layouts[0]->width, 14);
    assert_int_equal(own_layouts[0]->start_y[START_RIGHT], 4);
    assert_int_equal(own_layouts[0]->walls[2 * LAYOUT_ROW_BYTES], 0x01);
}

/*
 * After a failure an arena may be as it was last saved, or as any save since then tried to make it.
 */
static void expect_no_loss(uint8_t cut)
{
    static const StorageStatus FAULTS[] = {STORAGE_PROTECTED, STORAGE_FULL, STORAGE_ABSENT};
    bool may_be[OWN_ARENAS][256] = {{true}, {true}, {true}, {true}};
    Marks shown = switch_off_and_on();
    unsigned saves = 0;

    for (int step = 0; step != 20000; ++step) {
        const unsigned number = test_random(OWN_ARENAS);
        const uint8_t mark = test_random(6) ? (uint8_t)test_random(256) : 0;
        const unsigned trouble = test_random(8);

        host_storage_fault = trouble < COUNT_OF(FAULTS) ? FAULTS[trouble] : STORAGE_OK;
        host_cut = trouble == 3 || trouble == 4 ? cut : CUT_NOTHING;
        host_cut_after = (uint8_t)test_random(STORAGE_SHORT_SIZE + 20);
        keep(number, mark);
        assert_int_equal(shelf_status == STORAGE_OK, trouble > 4);
        if (shelf_status == STORAGE_OK)
            memset(may_be[number], 0, sizeof may_be[number]);
        saves += shelf_status == STORAGE_OK;
        may_be[number][mark] = true;
        shown.of[number] = mark;
        assert_memory_equal(marks().of, shown.of, OWN_ARENAS);
        if (test_random(4))
            continue;
        shown = switch_off_and_on();
        if (!test_random(20)) {
            memset(host_slots, 0, sizeof host_slots);
            memset(may_be, 0, sizeof may_be);
            shown = switch_off_and_on();
            may_be[0][0] = may_be[1][0] = may_be[2][0] = may_be[3][0] = true;
        }
        for (unsigned at = 0; at != OWN_ARENAS; ++at)
            assert_true(may_be[at][shown.of[at]]);
    }
    assert_true(saves > 5000);
}

TEST(no_run_of_cuts_faults_and_power_offs_loses_an_arena_saved_on_disk)
{
    expect_no_loss(CUT_FILE);
}

TEST(no_run_of_cuts_faults_and_power_offs_loses_an_arena_saved_in_ram)
{
    expect_no_loss(CUT_RAM);
}

TEST(a_damaged_copy_is_reported_and_the_one_before_it_is_used)
{
    (void)switch_off_and_on();
    keep(0, 1);
    keep(0, 2);
    host_slots[FIRST + 1].bytes[60] ^= 1;
    assert_int_equal(switch_off_and_on().of[0], 1);
    assert_int_equal(shelf_status, RECORDS_DAMAGED);
}

TEST(a_blank_disk_gets_all_of_the_arenas)
{
    (void)switch_off_and_on();
    for (uint8_t number = 0; number != OWN_ARENAS; ++number)
        keep(number, number + 1);
    memset(host_slots, 0, sizeof host_slots);
    keep(1, 9);
    assert_memory_equal(switch_off_and_on().of, ((uint8_t[]){1, 9, 3, 4}), OWN_ARENAS);
}

static void expect_refusal(RecordsStatus status)
{
    const uint16_t writes = host_writes;

    keep(0, 7);
    assert_int_equal(shelf_status, status);
    assert_int_equal(host_writes, writes);
    assert_int_equal(marks().of[0], 7);
}

TEST(a_disk_with_other_arenas_is_left_alone)
{
    (void)switch_off_and_on();
    keep(0, 1);
    slot_fill_with_arena(FIRST + 3);
    expect_refusal(RECORDS_FOREIGN);
}

TEST(a_newer_versions_arena_is_neither_used_nor_written_over)
{
    slot_fill_with_arena(FIRST);
    memcpy(storage_block, host_slots[FIRST].bytes, STORAGE_SHORT_SIZE);
    ++shelf_block_version;
    shelf_seal();
    memcpy(host_slots[FIRST].bytes, storage_block, STORAGE_SHORT_SIZE);
    (void)switch_off_and_on();
    assert_int_equal(own_count, 0);
    expect_refusal(RECORDS_NEWER);
}
