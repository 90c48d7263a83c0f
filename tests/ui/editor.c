/* The arena editor, as a player works it. */
#include "features/editor/draft.h"
#include "game/grid.h"
#include "game/layout.h"
#include "player.h"
#include "records/records.h"
#include "records/shelf/shelf.h"
#include "slots.h"
#include "ui/paint.h"

#include <stdio.h>
#include <string.h>

enum { VERDICT_FRAMES = 200 };

static void open_draft(const char *label)
{
    choose("EDITOR");
    choose(label);
    await_text("UNDO MIRROR RIDE SAVE BACK");
}

static void begin(void)
{
    enter_lobby();
    open_draft("NEW ARENA");
}

static void push(Buttons direction, Buttons held)
{
    host_hold(0, direction | held);
    run_frames(2);
    host_hold(0, held);
    run_frames(2);
}

static void move(int x, int y, Buttons held)
{
    while (draft_x != x)
        push(draft_x > x ? BUTTON_LEFT : BUTTON_RIGHT, held);
    while (draft_y != y)
        push(draft_y > y ? BUTTON_UP : BUTTON_DOWN, held);
}

static void fire_at(int x, int y)
{
    move(x, y, 0);
    tap(0, BUTTON_FIRE);
    run_frames(20);
}

static void stroke(int from_x, int from_y, int to_x, int to_y)
{
    move(from_x, from_y, 0);
    push(0, BUTTON_FIRE);
    move(to_x, to_y, BUTTON_FIRE);
    push(0, 0);
    run_frames(20);
}

static void use(const char *tool)
{
    char chosen[16];

    if (row_showing(">") != 0) {
        tap(0, BUTTON_FIRE);
        tap(0, BUTTON_FIRE);
    }
    (void)snprintf(chosen, sizeof chosen, ">%s<", tool);
    for (int steps = 0; steps != 5 && row_showing(chosen) < 0; ++steps)
        tap(0, BUTTON_RIGHT);
    expect_text(chosen);
    tap(0, BUTTON_FIRE);
}

static void use_and_return(const char *tool)
{
    use(tool);
    tap(0, BUTTON_DOWN);
}

static void save(void)
{
    use("SAVE");
    await_text("NAME IT");
    tap(0, BUTTON_FIRE);
    run_frames(20);
}

static void leave_for_lobby(void)
{
    use("BACK");
    choose("BACK");
    expect_text("GET READY");
}

static Tile tile_at(int x, int y)
{
    return host_screen.tiles[y + paint_top][x + paint_left];
}

/* With the cursor out of the way. */
static int count_shown(Tile tile)
{
    int count = 0;

    move(15, 1, 0);
    run_frames(VERDICT_FRAMES);
    for (int y = 1; y <= draft.height; ++y)
        for (int x = 1; x <= draft.width; ++x)
            count += tile_at(x, y) == tile;
    return count;
}

TEST(walls_are_drawn_and_erased_in_each_mirror)
{
    begin();
    stroke(10, 3, 12, 3);
    assert_int_equal(count_shown(TILE_OBSTACLE), 12);
    assert_int_equal(tile_at(21, 20), TILE_OBSTACLE);
    use("MIRROR");
    await_text("MIRROR: TWO-WAY");
    tap(0, BUTTON_DOWN);
    stroke(11, 3, 14, 3);
    assert_int_equal(count_shown(TILE_OBSTACLE), 8);
    assert_int_equal(tile_at(20, 3), TILE_FLOOR);
    use_and_return("MIRROR");
    fire_at(10, 3);
    assert_int_equal(count_shown(TILE_OBSTACLE), 7);
    assert_int_equal(tile_at(21, 3), TILE_OBSTACLE);
}

TEST(a_held_stick_runs_on_and_wraps_round)
{
    begin();
    move(2, 2, 0);
    host_hold(0, BUTTON_LEFT);
    run_frames(60);
    assert_in_range(draft_x, 15, 25);
}

TEST(a_start_is_carried_with_its_images_and_no_wall_covers_one)
{
    begin();
    move(4, 6, 0);
    await_text("ORANGE: FIRE MOVES IT");
    fire_at(4, 6);
    fire_at(7, 2);
    fire_at(3, 11);
    fire_at(3, 9);
    assert_memory_equal(draft.start_x, ((uint8_t[]){7, 24, 7, 24, 3, 28}), STARTS);
    assert_memory_equal(draft.start_y, ((uint8_t[]){2, 21, 21, 2, 9, 14}), STARTS);
    stroke(7, 1, 7, 3);
    assert_int_equal(count_shown(TILE_OBSTACLE), 8);
    assert_int_equal(tile_at(4, 6), TILE_FLOOR);
    assert_int_equal(tile_at(24, 21), TILE_RIDERS + RIDER_TILES + WALL_SHAPES + WEST);
}

TEST(undo_takes_back_whole_strokes_until_the_history_ends)
{
    Layout before[40];
    int undone = 0;

    begin();
    for (size_t count = 0; count != COUNT_OF(before); ++count) {
        before[count] = draft;
        stroke(8 + (int)test_random(7), 1 + (int)test_random(5), 8 + (int)test_random(7),
               1 + (int)test_random(10));
    }
    for (const Layout *last = before + COUNT_OF(before);; ++undone) {
        use("UNDO");
        if (memcmp(&draft, last - 1, LAYOUT_SIZE) != 0) {
            assert_memory_equal(&draft, last, LAYOUT_SIZE);
            break;
        }
        --last;
    }
    assert_in_range(undone, 3, 32);
}

TEST(a_stroke_over_the_whole_floor_can_be_undone)
{
    begin();
    move(1, 1, 0);
    push(0, BUTTON_FIRE);
    for (int y = 1; y <= 11; ++y)
        move(y % 2 ? 15 : 1, y, BUTTON_FIRE);
    push(0, 0);
    assert_true(count_shown(TILE_OBSTACLE) > 550);
    use_and_return("UNDO");
    assert_int_equal(count_shown(TILE_OBSTACLE) + count_shown(TILE_WARNING), 0);
}

TEST(a_walled_in_start_has_its_room_marked_and_cannot_be_ridden_or_saved)
{
    begin();
    stroke(10, 1, 1, 1);
    stroke(10, 2, 10, 8);
    stroke(9, 8, 1, 8);
    assert_in_range(count_shown(TILE_WARNING), 9 * 6 - 1, 9 * 6); /* the start blinks */
    expect_text("ORANGE IS WALLED IN");
    use("RIDE");
    use("SAVE");
    run_frames(20);
    expect_text("ORANGE IS WALLED IN");
    assert_int_equal(host_writes, 0);
    use_and_return("UNDO");
    assert_int_equal(count_shown(TILE_WARNING), 0);
    expect_no_text("WALLED IN");
}

TEST(a_cramped_or_buried_start_is_named)
{
    begin();
    fire_at(6, 11);
    await_text("LEFT NEEDS 4 FREE AHEAD");
    assert_in_range(count_shown(TILE_WARNING), 2, 3);
    fire_at(4, 6);
    move(6, 11, 0);
    await_text("ORANGE NEEDS A FREE CELL");
}

TEST(a_draft_is_ridden_at_once_and_is_still_there_afterwards)
{
    begin();
    stroke(10, 3, 12, 3);
    use("RIDE");
    await_go();
    assert_int_equal(tile_at(19, 20), TILE_OBSTACLE);
    crash(SEAT(CYAN));
    expect_text("ORANGE WINS THE ROUND");
    tap(0, BUTTON_FIRE);
    await_text("UNDO MIRROR");
    assert_int_equal(count_shown(TILE_OBSTACLE), 12);
    use_and_return("UNDO");
    assert_int_equal(count_shown(TILE_OBSTACLE), 0);
    assert_false(records_unsaved());
}

TEST(a_named_arena_outlasts_power_off_and_is_in_the_lobby)
{
    begin();
    stroke(10, 3, 12, 3);
    use("SAVE");
    tap(0, BUTTON_DOWN); /* the A becomes a blank, which is dropped */
    tap(0, BUTTON_RIGHT);
    tap(0, BUTTON_UP);
    tap(0, BUTTON_FIRE);
    await_text("UNDO MIRROR");
    leave_for_lobby();
    expect_row("ARENA", "SENA 1");
    choose("BACK");
    enter_lobby();
    expect_row("ARENA", "SENA 1");
    set_option(PORT_COLUMNS == 40 ? "FLOOR" : "SPEED", PORT_COLUMNS == 40 ? "NARROW" : "SLOW");
    start();
    assert_int_equal(tile_at(21, 20), TILE_OBSTACLE);
}

TEST(a_tour_visits_the_players_own_arenas)
{
    unsigned visits = 0;

    slot_fill_with_arena(STORAGE_LONG_SLOTS);
    enter_lobby();
    rules = (Rules){.riders = 2, .layout = catalogue_find(0x6b2a)};
    for (uint8_t round = 0; round != layout_count + 2; ++round) {
        layout_lay(round);
        visits += arena_height == 6 && strcmp(catalogue_name, "YARD") == 0;
    }
    assert_int_equal(visits, 1);
}

TEST(leaving_unsaved_work_asks_first)
{
    begin();
    leave_for_lobby(); /* the double tap has left no trace */
    open_draft("NEW ARENA");
    fire_at(10, 3);
    use("BACK");
    expect_text("IT HAS NOT BEEN SAVED");
    choose("GO ON DRAWING");
    assert_int_equal(count_shown(TILE_OBSTACLE), 4);
    use("BACK");
    choose("LEAVE IT UNSAVED");
    expect_no_text("ARENA 1");
    choose("NEW ARENA");
    fire_at(10, 3);
    use("BACK");
    choose("SAVE IT");
    tap(0, BUTTON_FIRE);
    await_text("DELETE ONE");
    assert_int_equal(host_writes, 1);
}

TEST(a_failed_save_says_why_and_the_arena_lasts_until_power_off)
{
    begin();
    fire_at(10, 3);
    host_storage_fault = STORAGE_PROTECTED;
    save();
    expect_text("THE DISK IS WRITE-PROTECTED");
    expect_text("CHANGES LAST UNTIL POWER-OFF");
    tap(0, BUTTON_FIRE);
    use("BACK");
    choose("LEAVE IT UNSAVED");
    choose("BACK");
    expect_row("ARENA", "ARENA 1");
    host_storage_fault = STORAGE_OK;
    open_draft("ARENA 1");
    save();
    use("BACK");
    expect_no_text("POWER-OFF");
    enter_lobby();
    open_draft("ARENA 1");
    assert_int_equal(count_shown(TILE_OBSTACLE), 4);
}

TEST(four_arenas_are_kept_each_by_its_own_name_and_one_can_be_deleted)
{
    enter_lobby();
    set("ARENA", "MAZE");
    open_draft("COPY MAZE");
    assert_true(count_shown(TILE_OBSTACLE) > 50);
    for (int count = 1; count != OWN_ARENAS; ++count) {
        save();
        use("BACK");
        choose("NEW ARENA");
    }
    use("SAVE");
    for (int place = 0; place != 6; ++place)
        tap(0, BUTTON_RIGHT);
    tap(0, BUTTON_DOWN);
    tap(0, BUTTON_FIRE);
    expect_text("ANOTHER ARENA HAS THAT NAME");
    tap(0, BUTTON_UP);
    tap(0, BUTTON_FIRE);
    await_text("UNDO MIRROR");
    use("BACK");
    expect_no_text("NEW ARENA");
    choose("DELETE ONE");
    choose("ARENA 2");
    choose("DELETE IT");
    choose("BACK");
    expect_row("ARENA", "ARENA 4");
    enter_lobby();
    choose("EDITOR");
    expect_no_text("ARENA 2");
    expect_text("ARENA 3");
    expect_text("NEW ARENA");
}

TEST(an_arena_opens_with_the_mirrors_that_it_has)
{
    slot_fill_with_arena(STORAGE_LONG_SLOTS);
    enter_lobby();
    open_draft("YARD");
    assert_int_equal(draft_mirror, MIRROR_OFF);
    leave_for_lobby();
    set("ARENA", "RINGS");
    open_draft("COPY RINGS");
    assert_int_equal(draft_mirror, MIRROR_FOUR_WAY);
}
