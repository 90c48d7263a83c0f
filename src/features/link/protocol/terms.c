/*
 * The host measures the line and states the terms of a match. Both ends run the same code, so the
 * guest reads them in the order that they were written, and checks each.
 */
#include "features/link/protocol/terms.h"

#include "ai/ai.h"
#include "features/link/protocol/own_arena.h"
#include "features/link/protocol/stream.h"
#include "features/link/protocol/wire.h"
#include "game/catalogue.h"
#include "game/layout.h"
#include "game/match.h"
#include "game/points.h"
#include "game/variety/variety.h"
#include "platform.h"
#include "present.h"

enum {
    PINGS = 3,
    PING_BYTES = 4, /* what a packet holds in play, so the measure includes the time to send it */
    MARGIN_MS = 35, /* for playing a tick before sending, and for two ticks being a frame apart */
    LONGEST_ROUND_TRIP = 127, /* in frames: a longer one would overflow choose_delay() */
    /* Until the seats are taken, ai_level[] tells the two ends' people apart. */
    HOST_PERSON = LEVEL_PERSON - ROLE_HOST,
    GUEST_PERSON = LEVEL_PERSON - ROLE_GUEST
};

uint8_t link_delay;
uint8_t link_extra_rider;
uint8_t link_near_seat[LINK_MAX_PEOPLE], link_far_seat[LINK_MAX_PEOPLE];
uint8_t terms_round_trip, terms_tick_shortfall;

static uint8_t near_people, far_people; /* who have no seat yet */
static uint8_t far_clock_rate;
static uint8_t at, seat;

static void refuse_nonsense(void)
{
    link_end(LINK_NONSENSE);
}

/* ---- Measuring the line ---- */

static void put_ping(void)
{
    for (at = PING_BYTES; at; --at)
        stream_put(0);
}

/* The host sends a ping, and the guest sends it back. */
static void ping(void)
{
    if (link_role == ROLE_HOST)
        put_ping();
    stream_skip_quietly();
    for (at = PING_BYTES - 1; at; --at)
        stream_get();
    if (link_role != ROLE_HOST)
        put_ping();
}

/* Takes the middle one of three, so that one lost packet does not slow the whole match. */
static void measure_round_trip(void)
{
    static uint8_t pings, started_at, frames, shortest;

    terms_round_trip = shortest = UINT8_MAX;
    for (pings = PINGS; pings; --pings) {
        started_at = clock_frames();
        ping();
        frames = clock_frames();
        frames -= started_at;
        if (frames < shortest) {
            terms_round_trip = shortest;
            shortest = frames;
        } else if (frames < terms_round_trip) {
            terms_round_trip = frames;
        }
    }
}

/* ---- What the host decides ---- */

/* The fewest ticks that outlast the way to the far end. */
static void choose_delay(void)
{
    static const uint8_t TICK_MS[SPEEDS] = {200, 160, 117, 80, 134};

    link_delay =
        (uint8_t)((terms_round_trip * 500U / clock_rate() + MARGIN_MS) / TICK_MS[rules.speed]);
    ++link_delay;
    if (link_delay > LINK_MAX_DELAY || terms_round_trip > LONGEST_ROUND_TRIP)
        link_delay = LINK_MAX_DELAY;
}

/* In place of a computer rider, or else in a new seat. */
static void seat_guest(void)
{
    /* The odd seats come first: in teams they ride against the first seat. */
    static const uint8_t PREFERRED[MAX_RIDERS] = {1, 3, 2, 0};

    for (at = 0; at != MAX_RIDERS; ++at) {
        seat = PREFERRED[at];
        if (seat < rules.riders && ai_level[seat] < LEVELS) {
            ai_level[seat] = GUEST_PERSON;
            return;
        }
    }
    ai_level[rules.riders] = GUEST_PERSON;
    ++rules.riders;
}

static void fill_seats(void)
{
    seat_guest();
    if (far_people == LINK_MAX_PEOPLE)
        seat_guest();
    if (link_extra_rider != LEVEL_PERSON && rules.riders != MAX_RIDERS) {
        ai_level[rules.riders] = link_extra_rider;
        ++rules.riders;
    }
}

/* ---- Sharing the terms ---- */

static uint8_t term;

/* Sets `term` at both ends to the host's argument. */
static void share(uint8_t hosts_value)
{
    term = hosts_value;
    if (link_role == ROLE_HOST)
        stream_put(term);
    else
        term = stream_get();
}

/* Returns the host's argument at both ends. */
static uint16_t share_word(uint16_t hosts_value)
{
    static uint8_t low;

    share((uint8_t)hosts_value);
    low = term;
    share((uint8_t)(hosts_value >> 8));
    return (uint16_t)(((uint16_t)term << 8) + low);
}

/* Whether the rules call for a feature that this image does not have. */
static uint8_t lacks_feature(void)
{
    if (rules.mode >= MODES && (rules.mode != MODE_ARCADE || !has_arcade))
        return 1;
    return (rules.starts && !variety_count()) || (rules.call && !has_rooms) ||
           (rules.scoring && !points_exist());
}

/* Each field of the rules crosses the line as a byte, and must be within its range. */
static void share_rules(void)
{
    static const uint8_t LEAST[sizeof rules] = {0, 0, MIN_RIDERS, 1};
    static const Rules MOST = {
        MODE_ARCADE, /* mode */
        SPEEDS - 1,  /* speed */
        MAX_RIDERS,  /* riders */
        MAX_WINS,    /* wins */
        UINT8_MAX,   /* layout */
        1,           /* wide */
        1,           /* teams */
        1,           /* vanish */
        1,           /* blast */
        1,           /* call */
        ALL_PICKUPS, /* pickups */
        1,           /* starts */
        1,           /* scoring */
    };

    for (at = 0; at != sizeof rules; ++at) {
        share(((const uint8_t *)&rules)[at]);
        if (term < LEAST[at] || ((const uint8_t *)&MOST)[at] < term)
            refuse_nonsense();
        else
            ((uint8_t *)&rules)[at] = term;
    }
    if (rules.teams && rules.riders != MAX_RIDERS)
        refuse_nonsense();
    if (lacks_feature())
        link_end(LINK_OTHER_RULES);
}

static void share_seats(void)
{
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        share(ai_level[seat]);
        ai_level[seat] = term;
    }
}

static void share_delay(void)
{
    share(link_delay);
    link_delay = term;
    if (!link_delay || link_delay > LINK_MAX_DELAY)
        refuse_nonsense();
}

/* A hash of the chosen arena. A tour takes in all those before it. */
static uint16_t sum_arenas(void)
{
    const uint8_t chosen = rules.layout;
    const uint8_t is_tour = catalogue_id(chosen) == TOUR_ID;
    uint16_t sum = 0;

    do {
        for (at = 0; at != LAYOUT_SIZE; ++at)
            sum = (uint16_t)(sum * 33U + catalogue_byte(at));
    } while (is_tour && rules.layout--);
    rules.layout = chosen;
    return sum;
}

/*
 * The two ends may have the arena in different places. A guest that lacks it finds the open floor.
 */
static void agree_on_arena(void)
{
    static uint16_t id, sum;

    if (link_role != ROLE_HOST)
        rules.layout = LAYOUT_OPEN;
    id = share_word(catalogue_id(rules.layout));
    rules.layout = catalogue_find(id);
    link_share_own_arena(id);
    sum = sum_arenas();
    if (share_word(sum) != sum)
        link_end(LINK_OTHER_ARENA);
}

/* Lists each end's seats, which must be as many as it has people. */
static void take_seats(void)
{
    static Level rider;

    link_near_seat[0] = link_far_seat[0] = LINK_NO_SEAT;
    seat = rules.riders;
    do {
        --seat;
        rider = ai_level[seat];
        if (rider < LEVELS)
            continue;
        if (rider < GUEST_PERSON)
            refuse_nonsense();
        ai_level[seat] = LEVEL_PERSON;
        if ((uint8_t)(rider + link_role) == LEVEL_PERSON) {
            link_near_seat[1] = link_near_seat[0];
            link_near_seat[0] = seat;
            --near_people;
        } else {
            link_far_seat[1] = link_far_seat[0];
            link_far_seat[0] = seat;
            --far_people;
        }
    } while (seat);
    if (near_people || far_people)
        refuse_nonsense();
}

/* A tick is a whole number of frames, at 50.125 Hz or at 59.826 Hz, so its length differs. */
static void find_tick_shortfall(void)
{
    static const uint8_t AT_50_HZ[SPEEDS] = {14, 97, 0, 48, 0};
    static const uint8_t AT_60_HZ[SPEEDS] = {0, 0, 41, 0, 91};

    if (clock_rate() == far_clock_rate)
        terms_tick_shortfall = 0;
    else if (far_clock_rate == 50)
        terms_tick_shortfall = AT_60_HZ[rules.speed];
    else
        terms_tick_shortfall = AT_50_HZ[rules.speed];
}

void ENTRY(link_agree)(uint8_t people)
{
    near_people = people;
    stream_put(near_people);
    stream_put(clock_rate());
    far_people = stream_get();
    if (!far_people || far_people > LINK_MAX_PEOPLE)
        refuse_nonsense();
    far_clock_rate = stream_get();
    measure_round_trip();
    if (link_role == ROLE_HOST) {
        choose_delay();
        fill_seats();
    }
    share_rules();
    link_meet(); /* the rest would not fit in the outbox with them */
    share_seats();
    share_delay();
    match_begin(share_word(match_seed));
    agree_on_arena();
    take_seats();
    find_tick_shortfall();
    stream_patience = LINK_LOADING_SECONDS;
    link_meet(); /* each end accepts the terms */
}
