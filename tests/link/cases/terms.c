/* What the two ends agree on before a match, and what they refuse. */
#include "cases.h"

#include "game/catalogue.h"

#include <stddef.h>
#include <string.h>

enum { P = LEVEL_PERSON, R = LEVEL_ROOKIE, H = LEVEL_HUNTER };

/* The bytes of the host's stream. The guest's are the same up to the rules. */
enum {
    PINGS = 3,
    PING_BYTES = 4,
    AT_PEOPLE = 0,
    AT_PINGS = 2,
    AT_RULES = AT_PINGS + PINGS * PING_BYTES,
    AT_SEATS = AT_RULES + sizeof(Rules) + 1, /* after a meeting */
    AT_DELAY = AT_SEATS + MAX_RIDERS,
    AT_SEED,
    AT_ARENA_ID = AT_SEED + 2,
    AT_ARENA_CRC = AT_ARENA_ID + 2
};
#define AT_RULE(field) (AT_RULES + offsetof(Rules, field))

static void the_guest_plays_by_the_hosts_rules(void)
{
    const Rules wanted = {MODE_TURBO, SPEED_EASY, 4, 2, 0, 1, 1, 1, 1, .starts = 1};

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

static void arcade_is_played_with_the_hosts_pickups(void)
{
    pair_reset();
    host_script->rules.mode = MODE_ARCADE;
    host_script->rules.pickups = 0x16;
    host_script->extra_rider = H;
    guest_script->people = 2;
    play(&GOOD_LINE);
    EXPECT(both_finished());
    EXPECT(guest->rules.mode == MODE_ARCADE && guest->rules.pickups == 0x16);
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

static void guests_ride_against_the_first_seat_where_they_can(void)
{
    static const struct {
        Level lobby[MAX_RIDERS];
        uint8_t seat;
    } CASES[] = {{{P, R, R, R}, 1}, {{R, P, R, R}, 3}, {{R, P, R, P}, 2}};

    for (size_t at = 0; at != sizeof CASES / sizeof *CASES; ++at) {
        pair_reset();
        host_script->rules.riders = MAX_RIDERS;
        host_script->people = at == 2 ? 2 : 1;
        host_script->extra_rider = H; /* for whom no seat is left */
        memcpy(host_script->levels, CASES[at].lobby, MAX_RIDERS);
        play(&GOOD_LINE);
        EXPECT(both_finished() && guest->seats[0] == CASES[at].seat);
        EXPECT(guest->rules.riders == MAX_RIDERS && !memchr(guest->levels, H, MAX_RIDERS));
    }
}

static const uint32_t *ping_waits;
static unsigned pings_seen;

static void hold_back_answer(Packet *packet)
{
    if (pings_seen != PINGS && stream_byte(packet, AT_PINGS + pings_seen * PING_BYTES))
        deafen(HOST, host->frames + ping_waits[pings_seen++]);
}

/* The delay that is agreed when the answer to each ping takes so many frames. */
static uint8_t delay_after(const uint32_t waits[PINGS])
{
    pair_reset();
    ping_waits = waits;
    pings_seen = 0;
    meddle(HOST, hold_back_answer);
    play(&(Faults){.baud = 38400});
    return host->delay;
}

static void the_middle_ping_of_three_sets_the_delay(void)
{
    static const uint32_t ORDERS[][PINGS] = {{4, 26, 50}, {4, 50, 26}, {26, 4, 50},
                                             {26, 50, 4}, {50, 4, 26}, {50, 26, 4}};

    EXPECT(delay_after((uint32_t[]){4, 4, 4}) == 1);
    EXPECT(delay_after((uint32_t[]){50, 50, 50}) == 5);
    for (size_t at = 0; at != sizeof ORDERS / sizeof *ORDERS; ++at)
        EXPECT(delay_after(ORDERS[at]) == 3);
}

static void a_round_trip_too_long_to_multiply_gets_the_longest_delay(void)
{
    EXPECT(delay_after((uint32_t[]){135, 135, 135}) == LINK_MAX_DELAY);
}

static size_t forged_at;
static uint8_t forged_value;

static void forge(Packet *packet)
{
    uint8_t *const byte = stream_byte(packet, forged_at);

    if (byte && !host->ticks)
        *byte = forged_value;
}

/* Whether both ends give up before the first tick, if one byte of an end's stream is changed. */
static bool refuses(unsigned end, size_t at, uint8_t value, LinkStatus status)
{
    forged_at = at;
    forged_value = value;
    meddle(end, forge);
    play(&GOOD_LINE);
    return both_ended(status) && !host->ticks && !guest->ticks;
}

static bool guest_refuses(size_t at, uint8_t value, LinkStatus status)
{
    pair_reset();
    return refuses(HOST, at, value, status);
}

static void teams_need_four_riders(void)
{
    EXPECT(guest_refuses(AT_RULE(teams), 1, LINK_NONSENSE));
    pair_reset();
    host_script->extra_rider = R;
    EXPECT(refuses(HOST, AT_RULE(teams), 1, LINK_NONSENSE));
}

static void terms_that_no_host_would_state_are_refused(void)
{
    EXPECT(guest_refuses(AT_RULE(riders), MIN_RIDERS - 1, LINK_NONSENSE));
    EXPECT(guest_refuses(AT_RULE(wins), 0, LINK_NONSENSE));
    EXPECT(guest_refuses(AT_RULE(pickups), ALL_PICKUPS + 1, LINK_NONSENSE));
    EXPECT(guest_refuses(AT_DELAY, 0, LINK_NONSENSE));
    EXPECT(guest_refuses(AT_DELAY, LINK_MAX_DELAY + 1, LINK_NONSENSE));
}

static void each_end_gets_as_many_seats_as_it_has_people(void)
{
    EXPECT(guest_refuses(AT_SEATS, R, LINK_NONSENSE));
    EXPECT(guest_refuses(AT_SEATS + 1, R, LINK_NONSENSE));
    EXPECT(guest_refuses(AT_SEATS + 1, P, LINK_NONSENSE));
    for (uint8_t people = 0; people <= 3; people += 3) {
        pair_reset();
        EXPECT(refuses(GUEST, AT_PEOPLE, people, LINK_NONSENSE));
    }
}

static void redraw_arena(Packet *packet)
{
    uint8_t *const byte = stream_byte(packet, forged_at);

    if (byte && !host->ticks)
        *byte ^= 1;
}

static void another_drawing_of_the_arena_is_refused(void)
{
    for (forged_at = AT_ARENA_CRC; forged_at != AT_ARENA_CRC + 2; ++forged_at) {
        pair_reset();
        meddle(HOST, redraw_arena);
        play(&GOOD_LINE);
        EXPECT(both_ended(LINK_OTHER_ARENA) && !host->ticks);
    }
    EXPECT(meddler_bad_checks == 0);
}

static bool terms_are_spared;

static void lose_terms_once(Packet *packet)
{
    if (stream_byte(packet, AT_RULES) && !terms_are_spared) {
        terms_are_spared = true;
        packet->length = 0;
    }
}

static void lost_terms_are_sent_again_at_once(void)
{
    pair_reset();
    play(&GOOD_LINE);
    const uint32_t usual = pair[HOST].story.first_go_at_frame;

    pair_reset();
    terms_are_spared = false;
    meddle(HOST, lose_terms_once);
    play(&GOOD_LINE);
    EXPECT(both_finished() && host->first_go_at_frame > usual &&
           host->first_go_at_frame < usual + 15);
}

void run_terms_cases(void)
{
    RUN(the_guest_plays_by_the_hosts_rules);
    RUN(guests_get_new_seats_when_no_computer_has_one);
    RUN(an_extra_computer_rides_in_chip_mode);
    RUN(arcade_is_played_with_the_hosts_pickups);
    RUN(the_delay_follows_the_round_trip);
    RUN(guests_ride_against_the_first_seat_where_they_can);
    RUN(the_middle_ping_of_three_sets_the_delay);
    RUN(a_round_trip_too_long_to_multiply_gets_the_longest_delay);
    RUN(teams_need_four_riders);
    RUN(terms_that_no_host_would_state_are_refused);
    RUN(each_end_gets_as_many_seats_as_it_has_people);
    RUN(another_drawing_of_the_arena_is_refused);
    RUN(lost_terms_are_sent_again_at_once);
}
