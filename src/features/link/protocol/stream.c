/* docs/link.md draws the two kinds of frame. */
#include "features/link/protocol/stream.h"

#include "features/link/protocol/modem.h"
#include "features/link/protocol/pipe.h"
#include "features/link/protocol/wire.h"
#include "platform.h"

/* The first byte of any frame. */
enum { IS_GREETING = 0x80, FROM_GUEST = 0x40, NUMBER = 0x3f };

/* A greeting's first two bytes must stay as they are in every version. */
enum { AT_KIND, AT_VERSION, AT_NAME, AT_STATUS, AT_HEARD, GREETING_LENGTH };

enum { AT_ACKNOWLEDGE = 1, AT_HASH_LOW, AT_HASH_HIGH, AT_BYTES };
enum { COUNT_INS = 0xc0, ONE_COUNT_IN = 0x40 }; /* beside the acknowledgement */

enum {
    RING = 32,
    WINDOW = WIRE_MAX_LENGTH - AT_BYTES,
    IDLE_FRAMES = 30,
    HURRIED_FRAMES = 6,
    BUSY_BACKLOG = 4, /* a frame behind more bytes than this would be stale when it left */
    FAREWELLS = 3
};

LinkStatus link_status;
Role link_role;
uint8_t stream_met;
uint16_t stream_hash;
uint8_t stream_far_hashed;
uint16_t stream_far_hash;

static uint8_t outbox[RING], inbox[RING];
static uint8_t put, acknowledged, received, taken; /* counts of bytes, which wrap */
static uint8_t hash_waits, hash_follows;           /* stream_far_hash goes with that count taken */
static uint8_t count_ins, far_count_ins;

static uint8_t sender;         /* 0 or FROM_GUEST */
static uint8_t name, far_name; /* tell this call from its echo, and from an earlier call */
static uint8_t heard;
static uint8_t due; /* there is something new to send */
static uint8_t polled_at, sent_at;
static uint16_t silence;
static uint8_t at, slot;

void stream_open(void)
{
    link_status = LINK_UP;
    sender = link_role == ROLE_GUEST ? FROM_GUEST : 0;
    name = polled_at = clock_frames();
    put = acknowledged = received = taken = 0;
    hash_waits = count_ins = far_count_ins = 0;
    heard = stream_met = 0;
    due = 1;
}

static void send_greeting(void)
{
    pipe_send(WIRE_FLAG); /* cuts off any banner that came before */
    wire_frame[AT_KIND] = sender | IS_GREETING;
    wire_frame[AT_VERSION] = LINK_VERSION;
    wire_frame[AT_NAME] = name;
    wire_frame[AT_STATUS] = link_status;
    wire_frame[AT_HEARD] = heard;
    wire_length = GREETING_LENGTH;
    wire_send();
}

static void send_bytes(void)
{
    wire_frame[AT_KIND] = (acknowledged & NUMBER) | sender;
    wire_frame[AT_ACKNOWLEDGE] = (received & NUMBER) | count_ins;
    wire_frame[AT_HASH_LOW] = (uint8_t)stream_hash;
    wire_frame[AT_HASH_HIGH] = (uint8_t)(stream_hash >> 8);
    wire_length = AT_BYTES;
    for (at = acknowledged; at != put; ++at) {
        slot = at & (RING - 1);
        slot = outbox[slot];
        wire_frame[wire_length] = slot;
        ++wire_length;
    }
    wire_send();
}

void link_end(LinkStatus reason)
{
    static uint8_t farewells;

    if (link_status)
        return;
    link_status = reason;
    if (modem_online)
        for (farewells = FAREWELLS; farewells; --farewells)
            send_greeting();
}

static void hear_farewell(void)
{
    link_status = wire_frame[AT_STATUS];
    if (link_status == LINK_QUIT)
        link_status = LINK_LEFT;
    else if (link_status > LINK_NONSENSE)
        link_status = LINK_NONSENSE;
}

static void hear_greeting(void)
{
    if (heard) {
        if (wire_frame[AT_NAME] != far_name || (wire_frame[AT_KIND] & FROM_GUEST) == sender)
            return;
    } else if (wire_frame[AT_VERSION] != LINK_VERSION) {
        link_end(LINK_OTHER_VERSION);
        return;
    } else if ((wire_frame[AT_KIND] & FROM_GUEST) == sender) {
        if (wire_frame[AT_NAME] != name)
            link_end(LINK_SAME_ROLE);
        return;
    } else if (wire_frame[AT_STATUS]) {
        return; /* the end of an earlier call */
    }
    if (wire_length != GREETING_LENGTH)
        return;
    if (wire_frame[AT_STATUS]) {
        hear_farewell();
        return;
    }
    far_name = wire_frame[AT_NAME];
    heard = due = 1;
    silence = 0;
    if (wire_frame[AT_HEARD])
        stream_met = 1;
}

static void keep_new_bytes(void)
{
    /* The frame starts at the last acknowledgement that the other side saw. */
    at = (uint8_t)(received - wire_frame[AT_KIND]) & NUMBER;
    at += AT_BYTES;
    if (at >= wire_length)
        return;
    for (; at != wire_length; ++at) {
        if ((uint8_t)(received - taken) == RING)
            return;
        slot = received & (RING - 1);
        inbox[slot] = wire_frame[at];
        ++received;
    }
    if (!hash_waits) {
        hash_waits = 1;
        hash_follows = received;
        stream_far_hash = (uint16_t)((uint16_t)wire_frame[AT_HASH_HIGH] << 8);
        stream_far_hash |= wire_frame[AT_HASH_LOW];
    }
}

static void hear_bytes(void)
{
    if (!heard || wire_length < AT_BYTES || (wire_frame[AT_KIND] & FROM_GUEST) == sender)
        return;
    at = (uint8_t)(wire_frame[AT_ACKNOWLEDGE] - acknowledged) & NUMBER;
    if (at > (uint8_t)(put - acknowledged))
        return;
    acknowledged += at;
    far_count_ins = wire_frame[AT_ACKNOWLEDGE] & COUNT_INS;
    stream_met = 1;
    silence = 0;
    keep_new_bytes();
}

static void receive(void)
{
    static uint8_t allowance;

    /* A fast line can bring bytes quicker than this takes them. */
    for (allowance = UINT8_MAX; allowance && !link_status && pipe_receive(); --allowance) {
        if (!heard)
            modem_hear();
        if (!wire_hear())
            continue;
        if (wire_frame[AT_KIND] & IS_GREETING)
            hear_greeting();
        else
            hear_bytes();
    }
}

void stream_listen(void)
{
    at = polled_at;
    polled_at = clock_frames();
    silence += (uint8_t)(polled_at - at);
    receive();
    if (heard && silence > UINT8_MAX && silence > (uint16_t)(clock_rate() * LINK_LOST_SECONDS))
        link_end(LINK_LOST);
}

void stream_speak(void)
{
    if (link_status || !due || !modem_online || pipe_backlog() > BUSY_BACKLOG)
        return;
    due = 0;
    sent_at = polled_at;
    if (stream_met)
        send_bytes();
    else
        send_greeting();
}

void link_poll(void)
{
    static uint8_t had;

    had = received;
    stream_listen();
    /* New bytes may be answered at once, and an idle frame would be in the answer's way. */
    if ((uint8_t)(polled_at - sent_at) >= IDLE_FRAMES && received == had)
        due = 1;
    stream_speak();
}

void stream_put(uint8_t byte)
{
    /* An honest side acknowledges what it has answered, so it never lets the window fill. */
    if ((uint8_t)(put - acknowledged) == WINDOW) {
        link_end(LINK_NONSENSE);
        return;
    }
    slot = put & (RING - 1);
    outbox[slot] = byte;
    ++put;
    due = 1;
}

uint8_t stream_has_byte(void)
{
    return received != taken;
}

void stream_wait(void)
{
    link_idle();
    link_poll();
}

void stream_await(void)
{
    link_poll();
    while (received == taken && !link_status)
        stream_wait();
}

uint8_t stream_get(void)
{
    if (received == taken)
        link_poll();
    while (received == taken && !link_status) {
        if (put != acknowledged)
            stream_hurry();
        stream_wait();
    }
    if (link_status)
        return 0;
    slot = taken & (RING - 1);
    ++taken;
    stream_far_hashed = 0;
    if (taken == hash_follows) {
        stream_far_hashed = hash_waits;
        hash_waits = 0;
    }
    return inbox[slot];
}

void stream_hurry(void)
{
    if ((uint8_t)(polled_at - sent_at) >= HURRIED_FRAMES)
        due = 1;
}

void stream_count_in(void)
{
    count_ins += ONE_COUNT_IN;
    due = 1;
}

uint8_t stream_far_counts_in(void)
{
    return (uint8_t)(far_count_ins - count_ins) == ONE_COUNT_IN;
}
