/* Each tick, each side puts one byte on the stream: the intents of its two people. */
#include "features/link/protocol/stream.h"
#include "features/link/protocol/terms.h"
#include "game/round.h"

enum {
    PLANS = LINK_MAX_DELAY + 1, /* a power of two */
    INTENT_BITS = 0x0f,
    PAUSE = INTENT_BOOST | INTENT_TELEPORT, /* nobody can use both powers at once */
    STALL_FRAMES = 30
};

Heading link_heading[LINK_MAX_PEOPLE];
uint8_t link_wants_pause;
uint8_t link_paused;
uint8_t link_planned;

/* What has been sent and not yet played, and the hash that went with each. */
static uint8_t plan[PLANS];
static uint16_t plan_hash[PLANS];
static uint8_t oldest;

static uint8_t late_frames;
static uint8_t dragged;
static uint8_t person, seat, ahead, intents;

static void send_plan(void)
{
    static uint8_t slot;

    slot = (uint8_t)(oldest + ahead) & (PLANS - 1);
    plan[slot] = intents;
    stream_hash = round_hash();
    plan_hash[slot] = stream_hash;
    stream_put(intents);
}

/* Packs rider_intent[] of this side's people, and follows where that will point them. */
static void pack_intents(void)
{
    static Intent intent;

    intents = 0;
    person = LINK_MAX_PEOPLE;
    do {
        --person;
        seat = link_near_seat[person];
        if (seat == LINK_NO_SEAT)
            continue;
        intent = rider_intent[seat] & INTENT_BITS;
        if (intent >= PAUSE)
            intent ^= INTENT_BOOST;
        intents <<= 4;
        intents |= intent;
        intent &= INTENT_HEADING;
        if (REVERSE_OF(intent) != link_heading[person])
            link_heading[person] = intent;
    } while (person);
}

void link_begin_round(void)
{
    for (person = 0; person != LINK_MAX_PEOPLE; ++person) {
        seat = link_near_seat[person];
        if (seat != LINK_NO_SEAT)
            link_heading[person] = rider_heading[seat];
    }
    link_planned = 0;
}

void link_meet(void)
{
    stream_put(0);
    stream_get();
}

/* The host speaks last, and waits as long as that takes to arrive. */
static void line_up(void)
{
    if (link_role == ROLE_GUEST)
        stream_put(0);
    stream_await();
    stream_get();
    if (link_role == ROLE_GUEST)
        return;
    stream_put(0);
    link_poll();
    for (ahead = terms_lag; ahead && !link_status; --ahead)
        stream_wait();
}

/* What was on its way when a pause fell is sent again, so no turn is lost. */
void link_start(void)
{
    line_up();
    for (ahead = 0; ahead != link_planned; ++ahead) {
        seat = (uint8_t)(oldest + ahead) & (PLANS - 1);
        intents = plan[seat];
        if ((intents & PAUSE) == PAUSE)
            intents ^= PAUSE;
        send_plan();
    }
    if (stream_far_counts_in())
        stream_count_in();
    link_wants_pause = 0;
    link_paused = 0;
    late_frames = 0;
}

void link_send_intents(void)
{
    pack_intents();
    if (link_wants_pause && !(intents & INTENT_TELEPORT)) {
        link_wants_pause = 0;
        intents |= PAUSE;
    }
    ahead = link_planned;
    ++link_planned;
    send_plan();
    stream_speak();
}

/* Returns whether the byte asks for a pause. */
static uint8_t unpack_intents(const uint8_t *seats)
{
    static uint8_t pauses;

    pauses = (intents & PAUSE) == PAUSE;
    if (pauses)
        intents ^= PAUSE;
    seat = seats[0];
    rider_intent[seat] = intents & INTENT_BITS;
    seat = seats[1];
    if (seat != LINK_NO_SEAT)
        rider_intent[seat] = intents >> 4;
    return pauses;
}

static Beat play_plans(void)
{
    late_frames = 0;
    intents = stream_get();
    if (stream_far_hashed && stream_far_hash != plan_hash[oldest]) {
        link_end(LINK_MISMATCH);
        return BEAT_OVER;
    }
    if (unpack_intents(link_far_seat))
        link_paused |= PAUSED_FAR;
    intents = plan[oldest];
    if (unpack_intents(link_near_seat))
        link_paused |= PAUSED_NEAR;
    --link_planned;
    ++oldest;
    oldest &= PLANS - 1;
    return BEAT_PLAY;
}

/* A side that counted in alone would stall the other, which would then count in, and so for ever.
 */
Beat link_take_intents(void)
{
    stream_listen();
    if (link_status)
        return BEAT_OVER;
    if (!stream_far_counts_in()) {
        if (!stream_has_byte()) {
            stream_hurry();
            stream_speak();
            if (late_frames == STALL_FRAMES)
                return BEAT_STALLED;
            ++late_frames;
            return BEAT_LATE;
        }
        if (late_frames != STALL_FRAMES)
            return play_plans();
    }
    late_frames = 0;
    stream_count_in();
    return BEAT_COUNT_IN;
}

uint8_t link_drag(void)
{
    dragged += terms_drag;
    return dragged < terms_drag;
}

void link_stop(void)
{
    static uint16_t hash;

    hash = round_hash();
    stream_put((uint8_t)hash);
    stream_put((uint8_t)(hash >> 8));
    for (ahead = link_delay; ahead; --ahead)
        stream_get();
    intents = stream_get();
    if (stream_get() != (uint8_t)(hash >> 8) || intents != (uint8_t)hash)
        link_end(LINK_MISMATCH);
}
