/*
 * Each tick, each end puts one byte on the stream, its plan: the intents of its first person in the
 * low four bits, and of its second in the high four. A plan is played link_delay ticks later.
 */
#include "features/link/protocol/stream.h"
#include "features/link/protocol/terms.h"
#include "game/round.h"

enum {
    PLANS = LINK_MAX_DELAY + 1, /* a power of two */
    INTENT_BITS = 0x0f,
    INTENT_SHIFT = 4,
    PAUSE =
        INTENT_BOOST | INTENT_TELEPORT, /* free for this, as nobody can use both powers at once */
    STALL_FRAMES = 30
};

Heading link_heading[LINK_MAX_PEOPLE];
uint8_t link_wants_pause;
uint8_t link_paused;
uint8_t link_planned;

/* A ring of the plans that have been sent and not yet played, and the hash that went with each. */
static uint8_t plans[PLANS], hashes_low[PLANS], hashes_high[PLANS];
static uint8_t next_to_play, next_to_send;

static uint8_t plan; /* the one being packed or unpacked */
static uint8_t late_frames;
static uint8_t person, seat, count;
static Intent intent;
static Heading heading;

static void hash_round(void)
{
    static uint16_t hash;

    hash = round_hash();
    stream_hash_low = (uint8_t)hash;
    stream_hash_high = (uint8_t)(hash >> 8);
}

static void send_plan(void)
{
    hash_round();
    hashes_low[next_to_send] = stream_hash_low;
    hashes_high[next_to_send] = stream_hash_high;
    plans[next_to_send] = plan;
    next_to_send = (uint8_t)(next_to_send + 1) & (PLANS - 1);
    stream_put(plan);
}

/* Takes any request for a pause out of the plan. Returns whether there was one. */
static uint8_t remove_pause(void)
{
    if ((plan & PAUSE) != PAUSE)
        return 0;
    plan ^= PAUSE;
    return 1;
}

/* ---- Starting and stopping ---- */

void link_begin_round(void)
{
    for (person = 0; person != LINK_MAX_PEOPLE; ++person) {
        seat = link_near_seat[person];
        if (seat != LINK_NO_SEAT) {
            heading = rider_heading[seat];
            link_heading[person] = heading;
        }
    }
    link_planned = 0;
}

void link_meet(void)
{
    stream_put(0);
    stream_get();
}

uint8_t link_is_awaited(void)
{
    return stream_unread;
}

/* The guest says that it is ready. The host answers, and waits as long as that takes to arrive. */
static void synchronise(void)
{
    if (link_role != ROLE_HOST) {
        stream_put(0);
        stream_skip_quietly();
        return;
    }
    stream_skip_quietly();
    stream_put(0);
    link_poll();
    for (count = terms_round_trip >> 1; count && !link_status; --count)
        stream_wait_frame();
}

/* The plans that were on their way when a pause fell are sent again, so no turn is lost. */
void link_start(void)
{
    synchronise();
    stream_patience = LINK_LOST_SECONDS;
    next_to_send = next_to_play;
    for (count = link_planned; count; --count) {
        plan = plans[next_to_send];
        remove_pause();
        send_plan();
    }
    if (stream_owes_countdown())
        stream_announce_countdown();
    link_wants_pause = link_paused = late_frames = 0;
}

/* Passes over the far end's plans that will not be played, and compares the hashes. */
void link_stop(void)
{
    hash_round();
    stream_put(stream_hash_low);
    stream_put(stream_hash_high);
    for (count = link_delay; count; --count)
        stream_get();
    if (stream_get() != stream_hash_low || stream_get() != stream_hash_high)
        link_end(LINK_MISMATCH);
}

/* ---- A tick ---- */

/* Packs rider_intent[] of this end's people, and notes which way that will leave them facing. */
static void pack_plan(void)
{
    plan = 0;
    person = LINK_MAX_PEOPLE;
    do {
        --person;
        seat = link_near_seat[person];
        if (seat == LINK_NO_SEAT)
            continue;
        intent = rider_intent[seat] & INTENT_BITS;
        if (intent >= PAUSE)
            intent ^= INTENT_BOOST; /* the rules, too, would take the teleport */
        plan = (uint8_t)(plan << INTENT_SHIFT) + intent;
        heading = intent & INTENT_HEADING;
        if (REVERSE_OF(heading) != link_heading[person])
            link_heading[person] = heading;
    } while (person);
}

void link_send_intents(void)
{
    pack_plan();
    /* A pause takes the place of the first person's power, so it lets a teleport go first. */
    if (link_wants_pause && !(plan & INTENT_TELEPORT)) {
        link_wants_pause = 0;
        plan |= PAUSE;
    }
    ++link_planned;
    send_plan();
    stream_send();
}

static void unpack_intent(uint8_t to_seat)
{
    seat = to_seat;
    intent = plan & INTENT_BITS;
    plan >>= INTENT_SHIFT;
    if (seat != LINK_NO_SEAT)
        rider_intent[seat] = intent;
}

static Beat play_plans(void)
{
    late_frames = 0;
    plan = stream_get();
    if (stream_has_far_hash && (stream_far_hash_low != hashes_low[next_to_play] ||
                                stream_far_hash_high != hashes_high[next_to_play])) {
        link_end(LINK_MISMATCH);
        return BEAT_OVER;
    }
    if (remove_pause())
        link_paused |= PAUSED_FAR;
    unpack_intent(link_far_seat[0]);
    unpack_intent(link_far_seat[1]);

    plan = plans[next_to_play];
    if (remove_pause())
        link_paused |= PAUSED_NEAR;
    unpack_intent(link_near_seat[0]);
    unpack_intent(link_near_seat[1]);

    --link_planned;
    next_to_play = (uint8_t)(next_to_play + 1) & (PLANS - 1);
    return BEAT_PLAY;
}

/*
 * After a stall both ends count down, even one that has not stalled. A countdown at one end alone
 * would stall the other, which would then count down, and so on for ever.
 */
Beat link_take_intents(void)
{
    stream_receive();
    if (link_status)
        return BEAT_OVER;
    if (!stream_owes_countdown()) {
        if (!stream_unread) {
            stream_resend_soon();
            stream_send();
            if (late_frames == STALL_FRAMES)
                return BEAT_STALLED;
            ++late_frames;
            return BEAT_LATE;
        }
        if (late_frames != STALL_FRAMES)
            return play_plans();
    }
    late_frames = 0;
    stream_announce_countdown();
    return BEAT_COUNT_IN;
}

uint8_t link_drag(void)
{
    static uint8_t lead; /* over the far end, in 256ths of a frame; it wraps at a whole one */

    lead += terms_tick_shortfall;
    return lead < terms_tick_shortfall;
}
