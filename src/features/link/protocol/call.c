/* Making a call, up to the greetings, and hanging up. */
#include "features/link/protocol/modem.h"
#include "features/link/protocol/stream.h"

enum {
    WAKE_TRIES = 3,
    WAKE_FRAMES = 50,
    DIAL_FRAMES = 1800,
    FAREWELL_FRAMES = 30,
    GUARD_FRAMES = 70 /* a modem heeds +++ only with a second of silence before and after it */
};

static uint8_t frames_left;

/* The first try may be spoilt by whatever the modem was sent before. */
static void wake_modem(void)
{
    static uint8_t tries;

    for (tries = WAKE_TRIES; tries; --tries) {
        modem_send("AT\r");
        for (frames_left = WAKE_FRAMES; frames_left && !link_status; --frames_left) {
            stream_wait_frame();
            if (modem_reply == REPLY_OK || modem_is_online)
                return;
        }
    }
    link_end(LINK_NO_MODEM);
}

/* Meanwhile the host answers a ring, and the guest gives up a call that fails. */
static void await_greeting(void)
{
    static uint16_t dialled_frames;

    dialled_frames = 0;
    while (!stream_is_connected && !link_status) {
        modem_reply = REPLY_NONE;
        stream_wait_frame();
        if (modem_is_online)
            continue;
        if (link_role != ROLE_HOST) {
            ++dialled_frames;
            if (dialled_frames == DIAL_FRAMES || modem_reply >= REPLY_NO_CARRIER)
                link_end(LINK_NO_ANSWER);
        } else if (modem_reply == REPLY_RING && modem_line == LINE_HAYES) {
            modem_send("ATA\r");
        }
    }
}

void link_connect(Role role, Line line, const char *address)
{
    link_role = role;
    modem_line = line;
    modem_begin();
    stream_open();
    if (!modem_is_online)
        wake_modem();
    if (!modem_is_online && !link_status) {
        if (link_role != ROLE_HOST)
            modem_dial(address);
        else if (modem_line == LINE_ZIMODEM)
            modem_listen(address);
    }
    await_greeting();
}

static void wait_frames(uint8_t frames)
{
    for (frames_left = frames; frames_left; --frames_left)
        link_frame_hook();
}

void link_hang_up(void)
{
    wait_frames(FAREWELL_FRAMES);
    if (modem_line == LINE_CABLE)
        return;
    wait_frames(GUARD_FRAMES);
    modem_send("+++");
    wait_frames(GUARD_FRAMES);
    modem_send("\rATH\r");
    if (modem_line == LINE_ZIMODEM)
        modem_send("ATN0\r"); /* stops it listening */
    wait_frames(FAREWELL_FRAMES / 2);
}
