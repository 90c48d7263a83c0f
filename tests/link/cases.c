/* What the link promises, a case at a time. */
#include "check.h"
#include "game/catalogue.h"
#include "game/layout.h"
#include "meddler.h"

#include <string.h>

enum { P = LEVEL_PERSON, R = LEVEL_ROOKIE, H = LEVEL_HUNTER };

static Script *const host_script = &pair[0].script, *const guest_script = &pair[1].script;
static const Story *const host = &pair[0].story, *const guest = &pair[1].story;
static const Faults GOOD_LINE = {.baud = 2400, .delay_ms = 75};

static void play(const Faults *faults)
{
    EXPECT(pair_run(faults, 1));
    EXPECT(pair_agrees());
}

static bool both_finished(void)
{
    return host->matches == host_script->matches && guest->matches == host->matches &&
           host->ticks == guest->ticks && host->foreign_moves + guest->foreign_moves == 0;
}

static bool both_ended(LinkStatus status)
{
    return host->status == status && guest->status == status && !host->rounds && !guest->rounds;
}

static bool was_told(unsigned end, const char *commands)
{
    return strcmp(pair_exchange.ends[end].transcript, commands) == 0;
}

static void the_guest_plays_by_the_hosts_rules(void)
{
    const Rules wanted = {MODE_TURBO, SPEED_EASY, 4, 2, 0, 1, 1, 1, 1};

    pair_reset();
    host_script->rules = wanted;
    memcpy(host_script->levels, (Level[]){P, R, H, R}, MAX_RIDERS);
    guest_script->people = 2;
    play(&GOOD_LINE);
    EXPECT(both_finished());
    EXPECT(memcmp(&guest->rules, &wanted, sizeof wanted) == 0);
    EXPECT(memcmp(guest->levels, (Level[]){P, P, H, P}, MAX_RIDERS) == 0);
    EXPECT(host->seats[0] == 0 && host->seats[1] == LINK_NO_SEAT);
    EXPECT(guest->seats[0] == 1 && guest->seats[1] == 3);
}

static void guests_get_new_seats_when_no_computer_has_one(void)
{
    pair_reset();
    host_script->people = guest_script->people = 2;
    host_script->levels[1] = LEVEL_PERSON;
    play(&GOOD_LINE);
    EXPECT(both_finished() && host->rules.riders == 4);
    EXPECT(guest->seats[0] == 2 && guest->seats[1] == 3);
}

static void an_extra_computer_rides_in_chip_mode(void)
{
    pair_reset();
    host_script->rules.mode = MODE_CHIP;
    host_script->extra_rider = H;
    guest_script->people = 2;
    play(&GOOD_LINE);
    EXPECT(both_finished() && memcmp(guest->levels, (Level[]){P, P, P, H}, MAX_RIDERS) == 0);
}

static void the_delay_follows_the_round_trip(void)
{
    static const uint32_t ONE_WAY_MS[] = {0, 130, 250, 480, 2000};
    static const uint8_t TICKS[] = {1, 2, 3, 5, LINK_MAX_DELAY};

    for (size_t at = 0; at != sizeof TICKS; ++at) {
        pair_reset();
        play(&(Faults){.baud = 9600, .delay_ms = ONE_WAY_MS[at]});
        EXPECT(both_finished() && host->delay == TICKS[at] && guest->delay == TICKS[at]);
    }
}

static void the_longest_delay_drives_nobody_into_a_wall_near_the_start(void)
{
    for (uint8_t layout = 0; layout != layout_count; ++layout) {
        pair_reset();
        host_script->rules.layout = layout;
        play(&(Faults){.baud = 9600, .delay_ms = 900});
        EXPECT(both_finished() && host->delay == LINK_MAX_DELAY);
        EXPECT(host->ticks > host->rounds * (LINK_MAX_DELAY + 1U));
    }
}

static void a_steady_150_ms_never_stalls_at_2400_baud(void)
{
    for (uint32_t seed = 0; seed != 100; ++seed) {
        pair_reset();
        host_script->seed = guest_script->seed = seed;
        host_script->rate = seed & 1 ? 50 : 60;
        guest_script->rate = seed & 2 ? 50 : 60;
        host_script->rules.wins = 2;
        EXPECT(pair_run(&GOOD_LINE, seed) && both_finished());
        EXPECT(host->late_ticks + guest->late_ticks == 0);
    }
}

static void a_cut_stalls_both_and_both_count_in_once(void)
{
    pair_reset();
    host_script->rules.wins = 3;
    play(&(Faults){.baud = 2400, .delay_ms = 75, .cut_every_ms = 4000, .cut_ms = 3000});
    EXPECT(both_finished() && host->stalls && guest->stalls);
    EXPECT(host->count_ins == guest->count_ins && host->count_ins <= host->frames / (7 * 50) + 1);
    EXPECT(host->count_ins >= host->stalls);
}

static void a_lost_peer_ends_the_match_in_ten_seconds(void)
{
    pair_reset();
    play(&(Faults){.baud = 2400, .cut_every_ms = 3500, .cut_ms = 3600000});
    EXPECT(both_ended(LINK_LOST) && host->ticks);
    EXPECT(host->ended_at_frame > 13 * 50 && host->ended_at_frame < 14 * 50);
}

static void a_game_that_goes_wrong_at_any_tick_scores_nothing(void)
{
    pair_reset();
    play(&GOOD_LINE);
    for (uint32_t tick = host->ticks; tick; --tick) {
        guest_script->err_at_tick = tick;
        pair_run(&GOOD_LINE, 1);
        EXPECT(both_ended(LINK_MISMATCH) && guest->ticks <= tick + 3U * guest->delay);
    }
}

static void either_side_can_pause_for_long_and_no_turn_is_lost(void)
{
    for (unsigned end = 0; end != ENDS; ++end) {
        pair_reset();
        pair[end].script.pause_every = 8;
        pair[end].script.pause_frames = 2 * LINK_LOST_SECONDS * 60;
        play(&GOOD_LINE);
        EXPECT(both_finished() && host->pauses > 1 && host->pauses == guest->pauses);
        EXPECT(host->late_ticks + guest->late_ticks == 0);
    }
}

static void either_side_can_leave(void)
{
    for (unsigned end = 0; end != ENDS; ++end) {
        pair_reset();
        pair[end].script.leave_at_tick = 5;
        play(&GOOD_LINE);
        EXPECT(pair[end].story.status == LINK_QUIT && pair[!end].story.status == LINK_LEFT);
        EXPECT(!host->rounds && !guest->rounds);
    }
}

static void a_rematch_needs_no_new_call(void)
{
    pair_reset();
    host_script->matches = guest_script->matches = 3;
    play(&GOOD_LINE);
    EXPECT(both_finished());
}

static void next_version(Packet *packet)
{
    if (packet->bytes[0] & 0x80) {
        ++packet->bytes[1];
        packet->bytes[packet->length++] = 0; /* its greeting may well be longer */
    }
}

static void another_version_is_refused(void)
{
    pair_reset();
    meddle(0, next_version);
    meddle(1, next_version);
    play(&GOOD_LINE);
    EXPECT(both_ended(LINK_OTHER_VERSION));
}

/* The terms are the one long packet, which ends in the arena's CRC and the host's acceptance. */
static void redraw_arena(Packet *packet)
{
    if (packet->length >= 20)
        packet->bytes[packet->length - 2] ^= 1;
}

static void another_arena_is_refused(void)
{
    pair_reset();
    meddle(0, redraw_arena);
    play(&GOOD_LINE);
    EXPECT(both_ended(LINK_OTHER_ARENA) && !host->ticks);
    EXPECT(meddler_bad_checks == 0);
}

static void two_hosts_or_two_guests_are_told_so(void)
{
    for (Role role = ROLE_HOST; role <= ROLE_GUEST; ++role) {
        pair_reset();
        host_script->role = guest_script->role = role;
        play(&GOOD_LINE);
        EXPECT(both_ended(LINK_SAME_ROLE));
    }
}

static void open_with_mocks(MockKind first, MockKind second)
{
    exchange_open(&pair_exchange, (MockKind[]){first, second}, PAIR_ADDRESS, &GOOD_LINE, 1);
}

static void its_own_echo_is_not_a_peer(void)
{
    pair_reset();
    host_script->leave_at_frame = guest_script->leave_at_frame = 1000;
    open_with_mocks(MOCK_HAYES, MOCK_ZIMODEM);
    EXPECT(pair_run_as_opened(1) && both_ended(LINK_QUIT) && host->ended_at_frame == 1000);
}

static void hayes_modems_dial_answer_and_hang_up(void)
{
    pair_reset();
    host_script->line = guest_script->line = LINE_HAYES;
    play(&GOOD_LINE);
    EXPECT(both_finished());
    EXPECT(was_told(0, "AT\nATA\nATH\n") && was_told(1, "AT\nATDT" PAIR_ADDRESS "\nATH\n"));
}

static void zimodems_listen_and_dial_on_the_default_port(void)
{
    pair_reset();
    host_script->line = guest_script->line = LINE_ZIMODEM;
    host_script->address = "";
    guest_script->address = "LIGHTWALL.TEST";
    play(&GOOD_LINE);
    EXPECT(both_finished());
    EXPECT(was_told(0, "AT\nATS0=1S41=1A6400\nATH\nATN0\n"));
    EXPECT(was_told(1, "AT\nATD\"" PAIR_ADDRESS "\"\nATH\nATN0\n"));
}

static void an_address_cannot_hold_a_second_command(void)
{
    pair_reset();
    host_script->line = guest_script->line = LINE_ZIMODEM;
    host_script->address = ":23Z\rATZ";
    host_script->leave_at_frame = 500;
    guest_script->address = "A.TEST:1\";Z\r\n+++AT&W\x8d\b";
    play(&GOOD_LINE);
    EXPECT(guest->status == LINK_NO_ANSWER);
    EXPECT(was_told(0, "AT\nATS0=1S41=1A23\nATH\nATN0\n"));
    EXPECT(was_told(1, "AT\nATD\"A.TEST:1ZATW\"\nATH\nATN0\n"));
}

static void an_absent_modem_is_reported(void)
{
    pair_reset();
    host_script->line = guest_script->line = LINE_HAYES;
    open_with_mocks(MOCK_NONE, MOCK_NONE);
    EXPECT(pair_run_as_opened(1) && both_ended(LINK_NO_MODEM));
}

static void (*honest_send)(const Machine *, uint8_t);
static bool byte_was_sent[256];

static void note_byte(const Machine *machine, uint8_t byte)
{
    byte_was_sent[byte] = true;
    honest_send(machine, byte);
}

static void no_packet_holds_a_byte_that_a_modem_acts_on(void)
{
    pair_reset();
    honest_send = pair[0].send;
    pair[0].send = note_byte;
    host_script->matches = guest_script->matches = 50;
    play(&GOOD_LINE);
    for (unsigned byte = 1; byte != 256; ++byte)
        EXPECT(byte_was_sent[byte] == !strchr("\r\n+\x11\x13\xff", (int)byte));
}

int main(void)
{
    RUN(the_guest_plays_by_the_hosts_rules);
    RUN(guests_get_new_seats_when_no_computer_has_one);
    RUN(an_extra_computer_rides_in_chip_mode);
    RUN(the_delay_follows_the_round_trip);
    RUN(the_longest_delay_drives_nobody_into_a_wall_near_the_start);
    RUN(a_steady_150_ms_never_stalls_at_2400_baud);
    RUN(a_cut_stalls_both_and_both_count_in_once);
    RUN(a_lost_peer_ends_the_match_in_ten_seconds);
    RUN(a_game_that_goes_wrong_at_any_tick_scores_nothing);
    RUN(either_side_can_pause_for_long_and_no_turn_is_lost);
    RUN(either_side_can_leave);
    RUN(a_rematch_needs_no_new_call);
    RUN(another_version_is_refused);
    RUN(another_arena_is_refused);
    RUN(two_hosts_or_two_guests_are_told_so);
    RUN(its_own_echo_is_not_a_peer);
    RUN(hayes_modems_dial_answer_and_hang_up);
    RUN(zimodems_listen_and_dial_on_the_default_port);
    RUN(an_address_cannot_hold_a_second_command);
    RUN(an_absent_modem_is_reported);
    RUN(no_packet_holds_a_byte_that_a_modem_acts_on);
    return report_cases();
}
