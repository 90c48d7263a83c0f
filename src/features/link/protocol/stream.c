/* docs/protocol.md lays out the two kinds of packet: greetings, and data. */
#include "features/link/protocol/stream.h"

#include "features/link/protocol/modem.h"
#include "features/link/protocol/pipe.h"
#include "features/link/protocol/wire.h"
#include "platform.h"

#include <string.h>

/* The first byte of any packet. Bytes of the stream are numbered modulo 64. */
enum { IS_GREETING = 0x80, FROM_GUEST = 0x40, NUMBER_BITS = 0x3f };

/* A greeting. Its first two bytes must stay as they are in every version. */
enum { AT_HEADER, AT_VERSION, AT_CALL_ID, AT_STATUS, AT_HAS_HEARD, GREETING_LENGTH };

/* A data packet. The top of its second byte counts the countdowns after stalls, modulo 4. */
enum { AT_ACKNOWLEDGE = 1, AT_HASH_LOW, AT_HASH_HIGH, AT_BYTES };
enum { COUNTDOWN_BITS = 0xc0, ONE_COUNTDOWN = 0x40 };

enum {
    INBOX_SIZE = 32, /* a power of two */
    OUTBOX_SIZE = WIRE_MAX_LENGTH - AT_BYTES,
    IDLE_FRAMES = 30, /* between packets, with nothing to say */
    RESEND_FRAMES = 6,
    BUSY_BACKLOG = 4, /* a packet behind more bytes than this would be stale when it left */
    FAREWELLS = 3
};

LinkStatus link_status;
Role link_role;
void (*link_frame_hook)(void);
uint8_t stream_is_connected;
uint8_t stream_hash_low, stream_hash_high;
uint8_t stream_has_far_hash;
uint8_t stream_far_hash_low, stream_far_hash_high;
uint8_t stream_unread;

static uint8_t outbox[OUTBOX_SIZE]; /* the unacknowledged bytes, oldest first */
static uint8_t unacknowledged;
static uint8_t inbox[INBOX_SIZE];             /* a ring */
static uint8_t acknowledged, received, taken; /* totals of bytes, which wrap */
static uint8_t gets_to_far_hash; /* until the byte that it came with; 0 if no hash is kept */
static uint8_t countdowns, far_countdowns;

static uint8_t role_bit;             /* FROM_GUEST, or 0 */
static uint8_t call_id, far_call_id; /* tell the far end from an echo, and from an earlier call */
static uint8_t has_heard_greeting;
static uint8_t has_news;
static uint8_t polled_at, frames_since_send;
static uint16_t silent_frames;
uint8_t stream_patience;

void stream_open(void)
{
    role_bit = link_role == ROLE_GUEST ? FROM_GUEST : 0;
    call_id = polled_at = clock_frames();
    link_status = LINK_UP;
    unacknowledged = acknowledged = received = taken = stream_unread = 0;
    gets_to_far_hash = countdowns = far_countdowns = 0;
    has_heard_greeting = stream_is_connected = 0;
    has_news = 1;
}

/* ---- Sending ---- */

static void send_greeting(void)
{
    pipe_send(WIRE_FLAG); /* parts it from any banner that a modem sent before */
    wire_packet[AT_HEADER] = role_bit | IS_GREETING;
    wire_packet[AT_VERSION] = LINK_VERSION;
    wire_packet[AT_CALL_ID] = call_id;
    wire_packet[AT_STATUS] = link_status;
    wire_packet[AT_HAS_HEARD] = has_heard_greeting;
    wire_length = GREETING_LENGTH;
    wire_send();
}

static void send_data(void)
{
    wire_packet[AT_HEADER] = (acknowledged & NUMBER_BITS) + role_bit;
    wire_packet[AT_ACKNOWLEDGE] = (received & NUMBER_BITS) + countdowns;
    wire_packet[AT_HASH_LOW] = stream_hash_low;
    wire_packet[AT_HASH_HIGH] = stream_hash_high;
    memcpy(wire_packet + AT_BYTES, outbox, sizeof outbox);
    wire_length = unacknowledged + AT_BYTES;
    wire_send();
}

void stream_send(void)
{
    if (link_status || !has_news || !modem_is_online || pipe_backlog() > BUSY_BACKLOG)
        return;
    has_news = frames_since_send = 0;
    if (stream_is_connected)
        send_data();
    else
        send_greeting();
}

/* A farewell is a greeting with a status. It is repeated, as nothing acknowledges it. */
void link_end(LinkStatus reason)
{
    static uint8_t farewells;

    if (link_status)
        return;
    link_status = reason;
    if (modem_is_online)
        for (farewells = FAREWELLS; farewells; --farewells)
            send_greeting();
}

/* ---- Receiving ---- */

static uint8_t is_from_own_role;

static void receive_farewell(void)
{
    link_status = wire_packet[AT_STATUS];
    if (link_status == LINK_QUIT)
        link_status = LINK_LEFT;
    if (link_status > LINK_NONSENSE)
        link_status = LINK_NONSENSE;
}

static void receive_greeting(void)
{
    if (has_heard_greeting) {
        if (is_from_own_role || wire_packet[AT_CALL_ID] != far_call_id)
            return;
    } else if (wire_packet[AT_VERSION] != LINK_VERSION) {
        link_end(LINK_OTHER_VERSION);
        return;
    } else if (is_from_own_role) {
        if (wire_packet[AT_CALL_ID] != call_id)
            link_end(LINK_SAME_ROLE);
        return;
    } else if (wire_packet[AT_STATUS]) {
        return; /* the farewell of an earlier call */
    }
    if (wire_length != GREETING_LENGTH)
        return;
    if (wire_packet[AT_STATUS]) {
        receive_farewell();
        return;
    }
    far_call_id = wire_packet[AT_CALL_ID];
    silent_frames = 0;
    stream_patience = LINK_LOST_SECONDS;
    has_heard_greeting = has_news = 1;
    if (wire_packet[AT_HAS_HEARD])
        stream_is_connected = 1;
}

/* A packet starts at the last acknowledgement that its sender saw, so it may repeat old bytes. */
static void keep_new_bytes(void)
{
    static uint8_t at, slot, byte;

    at = (uint8_t)(received - wire_packet[AT_HEADER]) & NUMBER_BITS;
    at += AT_BYTES;
    if (at >= wire_length)
        return;
    do {
        if (stream_unread == INBOX_SIZE)
            return;
        byte = wire_packet[at];
        slot = received & (INBOX_SIZE - 1);
        inbox[slot] = byte;
        ++received;
        ++stream_unread;
        ++at;
    } while (at != wire_length);
    if (!gets_to_far_hash) {
        gets_to_far_hash = stream_unread;
        stream_far_hash_low = wire_packet[AT_HASH_LOW];
        stream_far_hash_high = wire_packet[AT_HASH_HIGH];
    }
}

static void receive_data(void)
{
    static uint8_t delivered; /* the bytes that this packet is the first to acknowledge */

    if (!has_heard_greeting || is_from_own_role || wire_length < AT_BYTES)
        return;
    delivered = (uint8_t)(wire_packet[AT_ACKNOWLEDGE] - acknowledged) & NUMBER_BITS;
    if (unacknowledged < delivered)
        return;
    acknowledged += delivered;
    unacknowledged -= delivered;
    memmove(outbox, outbox + delivered, unacknowledged);
    far_countdowns = wire_packet[AT_ACKNOWLEDGE] & COUNTDOWN_BITS;
    stream_is_connected = 1;
    silent_frames = 0;
    keep_new_bytes();
}

static void receive_packets(void)
{
    static uint8_t allowance; /* a fast line could bring bytes quicker than this loop takes them */

    for (allowance = UINT8_MAX; allowance && !link_status && pipe_receive(); --allowance) {
        if (!has_heard_greeting)
            modem_receive();
        if (!wire_receive())
            continue;
        is_from_own_role = (wire_packet[AT_HEADER] & FROM_GUEST) == role_bit;
        if (wire_packet[AT_HEADER] & IS_GREETING)
            receive_greeting();
        else
            receive_data();
    }
}

void stream_receive(void)
{
    static uint8_t elapsed;

    elapsed = clock_frames();
    elapsed -= polled_at;
    polled_at += elapsed;
    frames_since_send += elapsed;
    silent_frames += elapsed;
    receive_packets();
    /* The first comparison only spares most ticks the multiplication. */
    if (has_heard_greeting && silent_frames > UINT8_MAX &&
        silent_frames > (uint16_t)(clock_rate() * stream_patience))
        link_end(LINK_LOST);
}

void link_poll(void)
{
    static uint8_t received_before;

    received_before = received;
    stream_receive();
    /* New bytes may be answered at once, and an idle packet would be in the answer's way. */
    if (frames_since_send >= IDLE_FRAMES && received == received_before)
        has_news = 1;
    stream_send();
}

/* ---- The stream ---- */

void stream_wait_frame(void)
{
    link_frame_hook();
    link_poll();
}

void stream_resend_soon(void)
{
    if (frames_since_send >= RESEND_FRAMES)
        has_news = 1;
}

void stream_put(uint8_t byte)
{
    /* An honest end acknowledges what it has answered, so it never lets the outbox fill. */
    if (unacknowledged == OUTBOX_SIZE) {
        link_end(LINK_NONSENSE);
        return;
    }
    outbox[unacknowledged] = byte;
    ++unacknowledged;
    has_news = 1;
}

uint8_t stream_get(void)
{
    static uint8_t slot;

    if (!stream_unread)
        link_poll();
    while (!link_status) {
        if (stream_unread) {
            --stream_unread;
            stream_has_far_hash = gets_to_far_hash == 1;
            if (gets_to_far_hash)
                --gets_to_far_hash;
            slot = taken & (INBOX_SIZE - 1);
            ++taken;
            return inbox[slot];
        }
        if (unacknowledged)
            stream_resend_soon();
        stream_wait_frame();
    }
    return 0;
}

void stream_skip_quietly(void)
{
    link_poll();
    while (!stream_unread && !link_status)
        stream_wait_frame();
    stream_get();
}

void stream_announce_countdown(void)
{
    countdowns += ONE_COUNTDOWN;
    has_news = 1;
}

uint8_t stream_owes_countdown(void)
{
    return (uint8_t)(far_countdowns - countdowns) == ONE_COUNTDOWN;
}
