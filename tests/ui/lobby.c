/* The lobby: its seats, their cards, the arena's picture and the hints. */
#include "features/front/cards/hints.h"
#include "features/front/cards/places.h"
#include "game/catalogue.h"
#include "play/seats.h"
#include "player.h"
#include "ui/menu.h"

#include <string.h>

enum { PICTURE_WIDTH = 17, PICTURE_HEIGHT = 13 };

static void press_each(uint8_t pad, const char *presses)
{
    static const char LETTERS[] = "udlrf";

    for (; *presses; ++presses)
        tap(pad, (Buttons)(1 << (strchr(LETTERS, *presses) - LETTERS)));
}

static unsigned pips_of(uint8_t seat)
{
    unsigned pips = 0;

    for (unsigned column = 0; column != PICTURE_LEFT; ++column)
        pips += host_screen.tiles[CARDS_TOP + seat * CARD_HEIGHT + 2][column] == TILE_PIP_FULL;
    return pips;
}

TEST(the_lobby_seats_four_people_and_no_more)
{
    enter_lobby();
    expect_row("CYAN", "HUNTER");
    expect_row("GREEN", "NOBODY");
    for (uint8_t pad = PORT_PADS - 1; pad; --pad)
        tap(pad, BUTTON_FIRE);
    expect_row("ORANGE", "STICK 1");
    expect_row("CYAN", "STICK 6");
    expect_row("GREEN", "STICK 5");
    expect_row("VIOLET", "STICK 4");
    expect_no_text("STICK 3");
}

TEST(a_friends_fire_chooses_nothing_until_that_friend_has_moved_the_cursor)
{
    enter_lobby();
    press_each(1, "fff");
    expect_text("STICK 1 STARTS THE MATCH");
    point_at("MODE");
    press_each(1, "f");
    expect_row("MODE", "CLASSIC");
    press_each(1, "uf");
    await_go();
    assert_int_equal(riding_pad[CYAN], 1);
}

TEST(a_person_leaves_a_seat_only_after_being_asked)
{
    enter_lobby();
    point_at("ORANGE");
    press_each(0, "l");
    expect_row("ORANGE", "LEAVE?");
    press_each(0, "d");
    expect_row("ORANGE", "STICK 1");
    press_each(0, "ur");
    expect_text("PUSH AGAIN TO LEAVE");
    press_each(0, "r");
    expect_row("ORANGE", "HUNTER");
    press_each(0, "f");
    expect_row("ORANGE", "STICK 1");
}

TEST(a_friends_second_button_frees_the_seat_and_keeps_the_lobby)
{
    enter_lobby();
    tap(1, BUTTON_FIRE);
    tap(1, BUTTON_SECOND);
    expect_row("CYAN", "HUNTER");
}

TEST(initials_are_their_owners_follow_a_move_and_outlast_power_off)
{
    enter_lobby();
    point_at("ORANGE");
    press_each(0, "fdf");
    press_each(1, "uf");
    press_each(0, "ufuuf");
    expect_text("ZBC");
    press_each(0, "df");
    assert_memory_equal(records.initials, "\0\0\0ZBC", 2 * INITIALS);
    press_each(0, "uf");
    choose("BACK");
    enter_lobby();
    choose("START");
    expect_text("ZBC");
}

TEST(initials_can_be_given_up)
{
    enter_lobby();
    point_at("ORANGE");
    press_each(0, "ffff");
    expect_text("AAA");
    press_each(0, "fl");
    expect_no_text("AAA");
}

TEST(a_card_shows_how_strong_its_computer_is)
{
    static const char *const RISING[] = {"ROOKIE", "HUNTER", "RANGER", "ACE", "MASTER", "CHAMPION"};
    unsigned pips = 0;

    enter_lobby();
    for (size_t level = 0; level != COUNT_OF(RISING); ++level) {
        set("CYAN", RISING[level]);
        assert_true(pips_of(CYAN) > pips);
        pips = pips_of(CYAN);
    }
    assert_int_equal(pips, MOST_STRENGTH);
    assert_int_equal(pips_of(ORANGE), 0);
    set("MODE", "DUEL");
    set("RIVAL", "FLAT");
    pips = pips_of(CYAN);
    set("RIVAL", "DEEP");
    assert_true(pips && pips_of(CYAN) > pips);
}

/* Every value of every row, down to BACK. No row is a dash, and each says what it does. */
static void expect_hints(void)
{
    for (tap(0, BUTTON_DOWN); menu_item.what != MENU_BACK; tap(0, BUTTON_DOWN)) {
        const uint8_t what = menu_item.what;
        unsigned values = what < SETTINGS ? settings_count(what) : 0;

        for (;; tap(0, BUTTON_RIGHT)) {
            if (strspn(screen_row(HINT_ROW), " ") == PORT_COLUMNS)
                fail_on_screen("the row has no", "hint");
            expect_no_text(" - ");
            if (!values--)
                break;
        }
    }
}

TEST(every_row_of_every_mode_has_a_hint)
{
    enter_lobby();
    for (unsigned mode = settings_count(SETTING_MODE); mode; --mode) {
        point_at("START");
        expect_hints();
        choose("OPTIONS");
        expect_hints();
        choose("BACK");
        point_at("MODE");
        tap(0, BUTTON_RIGHT);
    }
}

TEST(a_mode_hides_the_rows_that_it_ignores)
{
    enter_lobby();
    set("MODE", "GAUNTLET");
    expect_no_text("SIDES");
    expect_no_text("CYAN");
    choose("OPTIONS");
    expect_no_text("ROUNDS TO WIN");
    expect_text("MUSIC");
}

TEST(left_and_right_go_from_action_to_action)
{
    enter_lobby();
    press_each(0, "rrf");
    expect_text("CONTROLS");
}

static bool has_dot(unsigned x, unsigned y)
{
    return host_screen.tiles[PICTURE_TOP + y][PICTURE_LEFT + x] != TILE_FLOOR &&
           host_screen.inks[PICTURE_TOP + y][PICTURE_LEFT + x] == INK_SKY;
}

static unsigned width, height;

static bool has_wall(unsigned x, unsigned y)
{
    const size_t offset = offsetof(Layout, walls) + y * LAYOUT_ROW_BYTES + x / 8;

    return x < width && y < height && (catalogue_byte((uint8_t)offset) << x % 8 & 0x80);
}

/* A dot stands only where there is a wall, and no wall is more than a dot from one. */
static void expect_picture(void)
{
    const unsigned left = 1 + (PICTURE_WIDTH - 2 - (width + 1U) / 2) / 2;
    const unsigned top = 1 + (PICTURE_HEIGHT - 2 - (height + 1U) / 2) / 2;

    for (unsigned y = 0; y < height; y += 2) {
        for (unsigned x = 0; x < width; x += 2) {
            const bool walled = has_wall(x, y) || has_wall(x + 1, y) || has_wall(x, y + 1) ||
                                has_wall(x + 1, y + 1);
            bool near = false;

            for (unsigned place = 0; place != 9; ++place)
                near |= has_dot(left + x / 2 + place % 3 - 1, top + y / 2 + place / 3 - 1);
            assert_true(walled ? near : !has_dot(left + x / 2, top + y / 2));
        }
    }
}

TEST(the_picture_is_of_the_chosen_arena)
{
    enter_lobby();
    point_at("ARENA");
    for (uint8_t layout = 0; layout != catalogue_count(); ++layout) {
        assert_int_equal(rules.layout, layout);
        width = catalogue_byte(offsetof(Layout, width));
        height = catalogue_byte(offsetof(Layout, height));
        run_frames(host_rate);
        expect_picture();
        tap(0, BUTTON_RIGHT);
    }
}
