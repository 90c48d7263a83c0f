/* From an open pipe to a greeted peer, and back. */
#include "features/link/protocol/modem.h"
#include "features/link/protocol/pipe.h"
#include "features/link/protocol/stream.h"

enum {
    WAKE_TRIES = 3,
    WAKE_FRAMES = 50,
    DIAL_FRAMES = 1800,
    FAREWELL_FRAMES = 30,
    GUARD_FRAMES = 70 /* a modem heeds +++ only with a second of silence on each side */
};

/* The first try may be spoilt by whatever the modem was sent before. */
static void wake_modem(void)
{
    static uint8_t tries, frames;

    for (tries = WAKE_TRIES; tries; --tries) {
        modem_say("AT\r");
        for (frames = WAKE_FRAMES; frames && !link_status; --frames) {
            stream_wait();
            if (modem_reply == REPLY_OK || modem_online)
                return;
        }
    }
    link_end(LINK_NO_MODEM);
}

static void await_call(void)
{
    if (modem_reply == REPLY_RING && modem_line == LINE_HAYES)
        modem_say("ATA\r");
}

static uint16_t dial_frames;

static void await_answer(void)
{
    --dial_frames;
    if (!dial_frames || modem_reply == REPLY_NO_CARRIER ||
        (modem_reply >= REPLY_BUSY && modem_reply != REPLY_NONE))
        link_end(LINK_NO_ANSWER);
}

void link_connect(Role role, Line line, const char *address)
{
    link_role = role;
    modem_begin(line);
    stream_open();
    if (!modem_online)
        wake_modem();
    if (!modem_online && !link_status) {
        if (link_role == ROLE_GUEST)
            modem_dial(address);
        else if (modem_line == LINE_ZIMODEM)
            modem_listen(address);
    }
    dial_frames = DIAL_FRAMES;
    while (!stream_met && !link_status) {
        modem_reply = REPLY_NONE;
        stream_wait();
        if (modem_online)
            continue;
        if (link_role == ROLE_HOST)
            await_call();
        else
            await_answer();
    }
}

static void pass(uint8_t frames)
{
    for (; frames; --frames)
        link_idle();
}

void link_hang_up(void)
{
    pass(FAREWELL_FRAMES);
    if (modem_line == LINE_CABLE)
        return;
    pass(GUARD_FRAMES);
    modem_say("+++");
    pass(GUARD_FRAMES);
    modem_say(modem_line == LINE_ZIMODEM ? "\rATH\rATN0\r" : "\rATH\r");
    pass(FAREWELL_FRAMES / 2);
}
