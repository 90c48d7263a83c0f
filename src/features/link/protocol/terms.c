/* The host measures the line and states the match. The guest takes nothing on trust. */
#include "features/link/protocol/terms.h"

#include "ai/ai.h"
#include "features/link/protocol/stream.h"
#include "features/link/protocol/wire.h"
#include "game/layout.h"
#include "game/match.h"
#include "platform.h"

#include <string.h>

enum {
    PING_BYTES = 4, /* what a frame holds in play, so the measure includes the time to send it */
    MARGIN_MS = 35, /* for playing a tick before sending, and for two ticks being a frame apart */
    GUEST_PERSON = LEVEL_PERSON - 1
};

static struct {
    Rules rules;
    Level seats[MAX_RIDERS]; /* a computer's level, LEVEL_PERSON for the host's, or GUEST_PERSON */
    uint8_t delay;
    uint8_t seed_low, seed_high;
    uint8_t arena_low, arena_high;
} terms;

uint8_t link_delay;
uint8_t link_extra_rider;
uint8_t link_near_seat[LINK_MAX_PEOPLE], link_far_seat[LINK_MAX_PEOPLE];
uint8_t terms_lag, terms_drag;

static uint8_t near_people, far_people;
static uint8_t at, seat;

static void put_ping(void)
{
    for (at = PING_BYTES; at; --at)
        stream_put(0);
}

static void get_ping(void)
{
    stream_await();
    for (at = PING_BYTES; at; --at)
        stream_get();
}

/* Returns the round trip in frames, on the host. */
static uint8_t ping(void)
{
    seat = clock_frames();
    if (link_role == ROLE_HOST) {
        put_ping();
        get_ping();
    } else {
        get_ping();
        put_ping();
    }
    return clock_frames() - seat;
}

/* The middle one of three, so that one lost frame does not slow the whole match. */
static uint8_t round_trip(void)
{
    static uint8_t low, high, trip;

    low = high = ping();
    trip = ping();
    if (trip < low)
        low = trip;
    else
        high = trip;
    trip = ping();
    if (trip < low)
        return low;
    return trip < high ? trip : high;
}

static void choose_delay(uint8_t trip)
{
    static const uint8_t TICK_MS[SPEEDS] = {200, 160, 117, 80, 134};
    static uint16_t ms;

    terms_lag = trip >> 1;
    ms = (uint16_t)(trip * 500U / clock_rate() + MARGIN_MS);
    terms.delay = LINK_MAX_DELAY;
    ms /= TICK_MS[rules.speed];
    if (trip < 128 && ms < LINK_MAX_DELAY)
        terms.delay = (uint8_t)(ms + 1);
}

static void seat_guest(void)
{
    /* The odd seats come first: in teams they are the side against the first seat. */
    static const uint8_t PREFERRED[MAX_RIDERS] = {1, 3, 2, 0};

    for (at = 0; at != MAX_RIDERS; ++at) {
        seat = PREFERRED[at];
        if (seat < terms.rules.riders && terms.seats[seat] < LEVELS)
            break;
    }
    if (at == MAX_RIDERS) {
        seat = terms.rules.riders;
        ++terms.rules.riders;
    }
    terms.seats[seat] = GUEST_PERSON;
}

static uint16_t arena_crc(void)
{
    return wire_crc((const uint8_t *)&layouts[terms.rules.layout], sizeof(Layout));
}

static void state_terms(uint16_t seed)
{
    terms.rules = rules;
    memcpy(terms.seats, ai_level, sizeof terms.seats);
    seat_guest();
    if (far_people == 2)
        seat_guest();
    if (link_extra_rider != LEVEL_PERSON && terms.rules.riders != MAX_RIDERS) {
        terms.seats[terms.rules.riders] = link_extra_rider;
        ++terms.rules.riders;
    }
    terms.seed_low = (uint8_t)seed;
    terms.seed_high = (uint8_t)(seed >> 8);
    seed = arena_crc();
    terms.arena_low = (uint8_t)seed;
    terms.arena_high = (uint8_t)(seed >> 8);
    for (at = 0; at != sizeof terms; ++at)
        stream_put(((const uint8_t *)&terms)[at]);
}

static uint8_t rules_are_sound(void)
{
    static const Rules LEAST = {0, 0, MIN_RIDERS, 1, 0, 0, 0, 0, 0};
    static const Rules MOST = {MODES - 1, SPEEDS - 1, MAX_RIDERS, MAX_WINS, UINT8_MAX, 1, 1, 1, 1};

    for (at = 0; at != sizeof(Rules); ++at) {
        seat = ((const uint8_t *)&terms.rules)[at];
        if (seat < ((const uint8_t *)&LEAST)[at] || seat > ((const uint8_t *)&MOST)[at])
            return 0;
    }
    if (terms.rules.teams && terms.rules.riders != MAX_RIDERS)
        return 0;
    return (uint8_t)(terms.delay - 1) < LINK_MAX_DELAY;
}

static void hear_terms(void)
{
    for (at = 0; at != sizeof terms; ++at) {
        seat = stream_get();
        ((uint8_t *)&terms)[at] = seat;
    }
    if (!rules_are_sound())
        link_end(LINK_NONSENSE);
    else if (terms.rules.layout >= layout_count ||
             arena_crc() != (uint16_t)((uint16_t)terms.arena_high << 8 | terms.arena_low))
        link_end(LINK_OTHER_ARENA);
}

/* Lists one side's seats, which must be as many as it has people. */
static void find_seats(uint8_t *seats, Level owner, uint8_t people)
{
    seats[1] = LINK_NO_SEAT;
    at = 0;
    for (seat = 0; seat != terms.rules.riders; ++seat) {
        if (terms.seats[seat] != owner)
            continue;
        ai_level[seat] = LEVEL_PERSON;
        if (at < people)
            seats[at] = seat;
        ++at;
    }
    if (at != people)
        link_end(LINK_NONSENSE);
}

static void take_seats(void)
{
    for (seat = 0; seat != terms.rules.riders; ++seat) {
        at = terms.seats[seat];
        if (at < LEVELS)
            ai_level[seat] = at;
        else if (at < GUEST_PERSON)
            link_end(LINK_NONSENSE);
    }
    find_seats(link_near_seat, LEVEL_PERSON - link_role, near_people);
    find_seats(link_far_seat, GUEST_PERSON + link_role, far_people);
}

void link_agree(uint8_t people, uint16_t seed)
{
    /* From the frames of a tick, at 50.125 Hz and at 59.826 Hz. */
    static const uint8_t DRAG_AT_50[SPEEDS] = {14, 97, 0, 48, 0};
    static const uint8_t DRAG_AT_60[SPEEDS] = {0, 0, 41, 0, 91};
    static uint8_t far_rate, trip;

    near_people = people;
    stream_put(near_people);
    stream_put(clock_rate());
    far_people = stream_get();
    far_rate = stream_get();
    if ((uint8_t)(far_people - 1) >= LINK_MAX_PEOPLE)
        link_end(LINK_NONSENSE);
    trip = round_trip();
    if (link_status)
        return;
    if (link_role == ROLE_HOST) {
        choose_delay(trip);
        state_terms(seed);
    } else {
        hear_terms();
    }
    if (link_status)
        return;
    take_seats();
    stream_put(0); /* each side accepts */
    stream_get();

    rules = terms.rules;
    link_delay = terms.delay;
    terms_drag = 0;
    if (far_rate != clock_rate())
        terms_drag = (clock_rate() == 50 ? DRAG_AT_50 : DRAG_AT_60)[rules.speed];
    match_begin((uint16_t)((uint16_t)terms.seed_high << 8 | terms.seed_low));
}
