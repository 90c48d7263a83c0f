/* Modems and greetings. */
#include "cases.h"

#include <string.h>

static bool was_told(unsigned end, const char *commands)
{
    return strcmp(pair_exchange.ends[end].transcript, commands) == 0;
}

static void next_version(Packet *packet)
{
    if (packet->bytes[0] & IS_GREETING) {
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

/* Every packet of this end becomes the greeting of release 1.0, as that sends it. */
static void greet_as_1_0(Packet *packet)
{
    *packet = (Packet){{IS_GREETING | (packet->bytes[0] & FROM_GUEST), 1, 0x5a, 0, 0}, 5};
}

static unsigned greetings_that_1_0_refuses;

/* Release 1.0 refuses a greeting by its first two bytes. */
static void listen_as_1_0(Packet *packet)
{
    greetings_that_1_0_refuses += packet->bytes[0] & IS_GREETING && packet->bytes[1] != 1;
}

static void release_1_0_is_refused_in_plain_words(void)
{
    for (unsigned end = 0; end != ENDS; ++end) {
        pair_reset();
        meddle(!end, greet_as_1_0);
        meddle(end, listen_as_1_0);
        greetings_that_1_0_refuses = 0;
        pair[!end].script.leave_at_frame = 500;
        play(&GOOD_LINE);
        EXPECT(shows(end, "THE OTHER GAME IS ANOTHER VERSION") && greetings_that_1_0_refuses);
    }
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
    call_by_scripts(1);
    EXPECT(pair_finish() && both_ended(LINK_QUIT) && host->ended_at_frame > 1000);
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
    host_script->stray_address = "A:23Z\rATZ";
    host_script->leave_at_frame = 500;
    guest_script->stray_address = "A.TEST:1\";Z\r\n+++AT&W\x8d\b";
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
    call_by_scripts(1);
    EXPECT(pair_finish() && both_ended(LINK_NO_MODEM));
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

/* Before each of the guest's packets come others, any of which would spoil the call if heeded. */
static void add_strays(Packet *packet)
{
    enum { FAREWELL = IS_GREETING | FROM_GUEST };
    static uint8_t call_id;
    Packet echo = *packet;

    if (packet->bytes[0] & IS_GREETING) {
        call_id = packet->bytes[2];
        if (guest->frames == 1) {
            inject(GUEST, &(Packet){{FROM_GUEST, 0, 0, 0, 9, 9}, 6});
            inject(GUEST, &(Packet){{FAREWELL, LINK_VERSION, call_id, LINK_QUIT, 1}, 5});
        }
        return;
    }
    inject(GUEST, &(Packet){{FAREWELL, LINK_VERSION, (uint8_t)(call_id + 1), LINK_QUIT, 1}, 5});
    inject(GUEST, &(Packet){{IS_GREETING, LINK_VERSION, call_id, LINK_QUIT, 1}, 5});
    inject(GUEST, &(Packet){{FAREWELL, LINK_VERSION, call_id, LINK_QUIT}, 4});
    inject(GUEST, &(Packet){{packet->bytes[0], (uint8_t)(packet->bytes[1] + 0x40)}, 2});
    echo.bytes[0] ^= FROM_GUEST;
    echo.bytes[echo.length++] = 0x0c;
    inject(GUEST, &echo);
}

static void packets_of_other_calls_and_broken_ones_are_ignored(void)
{
    pair_reset();
    meddle(GUEST, add_strays);
    play(&(Faults){.baud = 38400});
    EXPECT(both_finished() && !host->countdowns && !host->pauses);
}

static void greet_once_after_banner(const Machine *machine, uint8_t byte)
{
    static const char BANNER[] = "WELCOME";

    if (!pair_exchange.ends[HOST].outgoing.carried)
        for (const char *next = BANNER; *next; ++next)
            honest_send(machine, (uint8_t)*next);
    if (host->frames == 1)
        honest_send(machine, byte);
}

static bool guest_has_heard;

static void note_answer(Packet *packet)
{
    guest_has_heard |= packet->bytes[0] & IS_GREETING && packet->bytes[4];
}

static void a_greeting_is_heard_straight_after_a_banner(void)
{
    pair_reset();
    host_script->leave_at_frame = guest_script->leave_at_frame = 100;
    honest_send = pair[HOST].send;
    pair[HOST].send = greet_once_after_banner;
    guest_has_heard = false;
    meddle(GUEST, note_answer);
    play(&GOOD_LINE);
    EXPECT(guest_has_heard);
}

static void a_call_that_drops_before_the_greeting_is_given_up(void)
{
    pair_reset();
    host_script->line = guest_script->line = LINE_HAYES;
    pair_open_line(&(Faults){.baud = 2400, .cut_ms = 1}, 1);
    call_by_scripts(1);
    pair_run_frames(GUEST, 600);
    EXPECT(pair_exchange.ends[GUEST].in_call && guest->status == LINK_UP);
    exchange_hang_up(&pair_exchange, pair_time_of(GUEST, guest->frames));
    pair_run_frames(GUEST, 60);
    EXPECT(guest->status == LINK_NO_ANSWER);
}

static const char *modem_words;
static char commands[TRANSCRIPT_SIZE];

/* A modem that says its words up to a bar at once, and the rest a little later. */
static bool recite(const Machine *machine, uint8_t *byte)
{
    if (!*modem_words || (*modem_words == '|' && machine->story.frames < 10))
        return false;
    modem_words += *modem_words == '|';
    *byte = (uint8_t)*modem_words++;
    return true;
}

static void take_command(const Machine *machine, uint8_t byte)
{
    (void)machine;
    if (strlen(commands) != sizeof commands - 1)
        commands[strlen(commands)] = (char)byte;
}

/* One machine alone, for so many frames of its call. */
static void call_through(unsigned end, Line line, const char *words, unsigned frames)
{
    pair_reset();
    pair_open_line(&GOOD_LINE, 1);
    pair[end].script.line = line;
    pair[end].receive = recite;
    pair[end].send = take_command;
    modem_words = words;
    memset(commands, 0, sizeof commands);
    enter_lobby(end);
    enter_link_menu(end);
    choose(end, end == HOST ? "HOST" : "JOIN");
    pair_run_frames(end, frames);
}

static void a_failed_call_is_given_up_at_once_and_a_silent_one_in_time(void)
{
    static const char *const FAILURES[] = {"OK\r|BUSY\r", "OK\r|NO ANSWER\r", "OK\r|NO DIALTONE\r",
                                           "OK\r|NO CARRIER\r", "OK\r|ERROR\r"};

    for (size_t at = 0; at != sizeof FAILURES / sizeof *FAILURES; ++at) {
        call_through(GUEST, LINE_HAYES, FAILURES[at], 20);
        EXPECT(guest->status == LINK_NO_ANSWER);
    }
    for (unsigned calls = 0; calls != 2; ++calls) {
        call_through(GUEST, LINE_HAYES, "OK\r|NOTHING\rBUSYWORK\r", 2000);
        EXPECT(guest->status == LINK_NO_ANSWER && guest->ended_at_frame > 30 * 60 - 10);
    }
    call_through(GUEST, LINE_HAYES, "OK\r|CONNECT 2400\rBUSY\r", 2000);
    EXPECT(guest->status == LINK_UP);
}

static void a_modem_is_told_no_more_than_it_needs(void)
{
    call_through(HOST, LINE_HAYES, "OK\r|RING\r", 100);
    EXPECT(strcmp(commands, "AT\rATA\r") == 0);
    call_through(HOST, LINE_ZIMODEM, "OK\r|RING\r", 100);
    EXPECT(strcmp(commands, "AT\rATS0=1S41=1A6400\r") == 0);
    call_through(GUEST, LINE_HAYES, "", 200);
    EXPECT(strcmp(commands, "AT\rAT\rAT\r") == 0);
}

static void a_modem_that_is_online_already_needs_no_dialling(void)
{
    pair_reset();
    guest_script->line = LINE_HAYES;
    open_with_mocks(MOCK_NONE, MOCK_NONE);
    call_by_scripts(1);
    EXPECT(pair_finish() && both_finished());
}

void run_calls_cases(void)
{
    RUN(another_version_is_refused);
    RUN(release_1_0_is_refused_in_plain_words);
    RUN(two_hosts_or_two_guests_are_told_so);
    RUN(its_own_echo_is_not_a_peer);
    RUN(hayes_modems_dial_answer_and_hang_up);
    RUN(zimodems_listen_and_dial_on_the_default_port);
    RUN(an_address_cannot_hold_a_second_command);
    RUN(an_absent_modem_is_reported);
    RUN(no_packet_holds_a_byte_that_a_modem_acts_on);
    RUN(packets_of_other_calls_and_broken_ones_are_ignored);
    RUN(a_greeting_is_heard_straight_after_a_banner);
    RUN(a_call_that_drops_before_the_greeting_is_given_up);
    RUN(a_failed_call_is_given_up_at_once_and_a_silent_one_in_time);
    RUN(a_modem_is_told_no_more_than_it_needs);
    RUN(a_modem_that_is_online_already_needs_no_dialling);
}
