/* What people see and press, from the lobby to the end of a call. */
#include "cases.h"

#include <string.h>

enum { SECOND_FRAMES = 60 };

/* Scripts that leave the lobby's choices and the pads alone. */
static void reset_hands_off(bool keeps_storage)
{
    pair_reset();
    for (unsigned end = 0; end != ENDS; ++end) {
        pair[end].script.matches = 0;
        pair[end].script.rules.riders = 0;
        pair[end].script.keeps_storage = keeps_storage;
    }
    pair_open_line(&GOOD_LINE, 1);
}

static void enter_menu(unsigned end)
{
    enter_lobby(end);
    enter_link_menu(end);
}

static void ride_until(uint32_t ticks)
{
    for (unsigned frames = 0; host->ticks < ticks && frames != 60 * SECOND_FRAMES; ++frames)
        pair_run_frames(HOST, 1);
    EXPECT(host->ticks == ticks);
}

static void ride_linked(const Faults *faults)
{
    reset_hands_off(false);
    pair_open_line(faults, 1);
    call_by_scripts(1);
    ride_until(1);
}

static void hold_fire(unsigned end, unsigned frames)
{
    pair[end].hold(0, BUTTON_FIRE);
    pair_run_frames(end, frames);
    pair[end].hold(0, 0);
    pair_run_frames(end, 1);
}

static void the_hosts_lobby_decides_the_match(void)
{
    reset_hands_off(false);
    host_script->extra_rider = LEVEL_ROOKIE;
    enter_lobby(HOST);
    step(HOST, "MODE", 1);
    step(HOST, "ARENA", 1);
    enter_link_menu(HOST);
    enter_menu(GUEST);
    make_call(1);
    for (unsigned end = 0; end != ENDS; ++end) {
        await_text(end, "INPUT DELAY 2 TICKS");
        EXPECT(shows(end, "TURBO ON "));
        EXPECT(row_showing(&pair[end], "STICK 1") ==
               row_showing(&pair[end], end ? "CYAN" : "ORANGE"));
        EXPECT(row_showing(&pair[end], "ROOKIE") == row_showing(&pair[end], "GREEN"));
    }
    EXPECT(guest->rules.layout == 1 && guest->rules.riders == 3);
}

static void a_match_ends_on_the_same_summary_and_either_can_then_leave(void)
{
    pair_reset();
    guest_script->matches = 2;
    pair_open_line(&GOOD_LINE, 1);
    call_by_scripts(1);
    await_text(HOST, "REMATCH");
    await_text(GUEST, "REMATCH");
    EXPECT(shows(GUEST, "WINS THE MATCH"));
    EXPECT(memcmp(pair[HOST].screen->tiles, pair[GUEST].screen->tiles,
                  sizeof(Tile[SCREEN_ROWS][PORT_COLUMNS])) == 0);
    EXPECT(pair_finish() && shows(GUEST, "THE OTHER SIDE HAS LEFT"));
    EXPECT(!shows(GUEST, "DOES NOT COUNT") && !shows(HOST, "THE OTHER SIDE"));
}

static void the_end_that_paused_resumes_or_quits(void)
{
    ride_linked(&GOOD_LINE);
    tap(GUEST, 0, BUTTON_PAUSE);
    await_text(HOST, "THE OTHER SIDE PAUSED");
    await_text(GUEST, "RESUME");
    EXPECT(host->ticks == guest->ticks);
    pair_run_frames(GUEST, SECOND_FRAMES);
    choose(GUEST, "RESUME");
    ride_until(host->ticks + 1);
    EXPECT(!shows(HOST, "PAUSED") && !shows(GUEST, "PAUSED"));

    tap(HOST, 0, BUTTON_PAUSE);
    await_text(HOST, "RESUME");
    pair_run_frames(HOST, SECOND_FRAMES);
    choose(HOST, "QUIT");
    EXPECT(pair_finish() && pair_agrees() && shows(GUEST, "THE OTHER SIDE HAS LEFT"));
    EXPECT(shows(HOST, "THE MATCH DOES NOT COUNT") && shows(GUEST, "THE MATCH DOES NOT COUNT"));
}

static void cut_the_line(bool is_cut)
{
    for (unsigned end = 0; end != ENDS; ++end)
        pair_exchange.ends[end].outgoing.faults.cut_ms = is_cut;
}

static void a_stall_shows_a_box_that_goes_when_the_line_is_back(void)
{
    ride_linked(&GOOD_LINE);
    cut_the_line(true);
    await_text(HOST, "WAITING");
    await_text(GUEST, "HOLD FIRE TO LEAVE");
    cut_the_line(false);
    ride_until(host->ticks + 3);
    EXPECT(!shows(HOST, "WAITING") && !shows(GUEST, "WAITING"));
    EXPECT(host->countdowns == 1 && guest->countdowns == 1);
    cut_the_line(true);
    EXPECT(pair_finish() && shows(HOST, "THE LINE WAS LOST") && shows(GUEST, "THE LINE WAS LOST"));
}

static void only_a_new_press_held_for_a_second_leaves_a_stall(void)
{
    ride_linked(&GOOD_LINE);
    cut_the_line(true);
    pair_run_frames(HOST, 25); /* the next tick is late, but the box has not opened */
    EXPECT(!shows(HOST, "WAITING"));
    hold_fire(HOST, 2 * SECOND_FRAMES);
    EXPECT(host->status == LINK_UP);
    hold_fire(HOST, host_script->rate - 2);
    EXPECT(shows(HOST, "WAITING") && host->status == LINK_UP);
    hold_fire(HOST, host_script->rate + 2);
    EXPECT(host->status == LINK_QUIT);
}

static void no_button_cuts_one_ends_countdown_short(void)
{
    reset_hands_off(false);
    call_by_scripts(1);
    for (unsigned taps = 0; !host->ticks && taps != 1000; ++taps)
        tap(HOST, 0, BUTTON_SECOND);
    ride_until(5);
    EXPECT(host->late_ticks + guest->late_ticks == 0);
}

static void a_call_that_cannot_begin_says_why(void)
{
    static const struct {
        PipeStatus socket;
        uint8_t people;
        const char *address, *why;
    } CASES[] = {{PIPE_ABSENT, 1, "A", "NO SERIAL CARTRIDGE IS THERE"},
                 {PIPE_TAKEN, 1, "A", "THE GAME'S OWN CARTRIDGE IS THERE"},
                 {PIPE_OPEN, 3, "A", "A SIDE IS ONE OR TWO PEOPLE"},
                 {PIPE_OPEN, 1, "", "ENTER THE HOST'S ADDRESS FIRST"},
                 {PIPE_OPEN, 1, "A", "NO MODEM ANSWERS AT THIS BAUD"}};

    for (size_t at = 0; at != sizeof CASES / sizeof *CASES; ++at) {
        reset_hands_off(false);
        guest_script->line = LINE_HAYES;
        guest_script->socket = CASES[at].socket;
        guest_script->people = CASES[at].people;
        guest_script->address = CASES[at].address;
        enter_menu(GUEST);
        choose(GUEST, "JOIN");
        await_text(GUEST, CASES[at].why);
        EXPECT(shows(GUEST, CASES[at].why));
    }
}

static void an_address_is_typed_or_picked_and_holds_nothing_else(void)
{
    reset_hands_off(false);
    guest_script->line = LINE_HAYES;
    guest_script->address = "\bA-Z./09,;@[ :X\b1";
    enter_menu(GUEST);
    EXPECT(shows(GUEST, " A-Z.09:1 "));

    choose(GUEST, "ADDRESS");
    tap(GUEST, 0, BUTTON_LEFT);
    tap(GUEST, 0, BUTTON_DOWN);
    tap(GUEST, 0, BUTTON_FIRE); /* CLEAR */
    tap(GUEST, 0, BUTTON_RIGHT);
    for (unsigned taps = 0; taps != LINK_ADDRESS_LENGTH + 1; ++taps)
        tap(GUEST, 0, BUTTON_FIRE);
    tap(GUEST, 0, BUTTON_UP);
    tap(GUEST, 0, BUTTON_UP);
    tap(GUEST, 0, BUTTON_LEFT);
    tap(GUEST, 0, BUTTON_FIRE); /* DONE */
    EXPECT(shows(GUEST, "EXTRA RIDER") && shows(GUEST, " NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNN "));
}

static void the_rows_open_the_line_and_outlast_the_power(void)
{
    reset_hands_off(false);
    host_script->line = LINE_ZIMODEM;
    enter_menu(HOST);
    point_at(HOST, "BAUD");
    tap(HOST, 0, BUTTON_LEFT);
    step(HOST, "CARTRIDGE", 3);
    choose(HOST, "HOST");
    await_text(HOST, "WAITING FOR A GUEST");
    EXPECT(host->baud == BAUD_2400 && host->socket == 1);

    reset_hands_off(true);
    enter_menu(HOST);
    EXPECT(shows(HOST, "ZIMODEM") && shows(HOST, "2400") && shows(HOST, PAIR_ADDRESS));
}

static void two_pauses_that_cross_are_one(void)
{
    ride_linked(&GOOD_LINE);
    tap(GUEST, 0, BUTTON_PAUSE);
    ride_until(host->ticks + 1);
    tap(HOST, 0, BUTTON_PAUSE);
    await_text(HOST, "THE OTHER SIDE PAUSED");
    await_text(GUEST, "RESUME");
    pair_run_frames(GUEST, SECOND_FRAMES);
    choose(GUEST, "RESUME");
    ride_until(host->ticks + 4);
    EXPECT(host->pauses == 1);
}

void run_screens_cases(void)
{
    RUN(the_hosts_lobby_decides_the_match);
    RUN(a_match_ends_on_the_same_summary_and_either_can_then_leave);
    RUN(the_end_that_paused_resumes_or_quits);
    RUN(a_stall_shows_a_box_that_goes_when_the_line_is_back);
    RUN(only_a_new_press_held_for_a_second_leaves_a_stall);
    RUN(no_button_cuts_one_ends_countdown_short);
    RUN(a_call_that_cannot_begin_says_why);
    RUN(an_address_is_typed_or_picked_and_holds_nothing_else);
    RUN(the_rows_open_the_line_and_outlast_the_power);
    RUN(two_pauses_that_cross_are_one);
}
