#include "features/link/protocol/modem.h"

#include "features/link/protocol/pipe.h"
#include "features/link/protocol/wire.h"

#include <string.h>

#define DEFAULT_PORT "6400"

Line modem_line;
uint8_t modem_online;
Reply modem_reply;

static char line_start[sizeof "NO CARRIER"]; /* padded with spaces, so that whole words match */
static uint8_t line_length;
static uint8_t at, character;

static void forget_line(void)
{
    memset(line_start, ' ', sizeof line_start);
    line_length = 0;
}

void modem_begin(Line line)
{
    modem_line = line;
    modem_online = modem_line == LINE_CABLE;
    modem_reply = REPLY_NONE;
    forget_line();
}

static void hear_line(void)
{
    static const char *const REPLIES[REPLY_NONE] = {"NO CARRIER", "CONNECT", "OK",   "RING",
                                                    "BUSY",       "NO",      "ERROR"};
    static const char *reply;

    for (at = 0; at != REPLY_NONE; ++at) {
        reply = REPLIES[at];
        character = (uint8_t)strlen(reply);
        if (line_start[character] == ' ' && !memcmp(line_start, reply, character)) {
            modem_reply = at;
            if (at <= REPLY_CONNECT)
                modem_online = at == REPLY_CONNECT;
            return;
        }
        if (modem_online)
            return; /* a banner may start with any of the other words */
    }
}

void modem_hear(void)
{
    if (modem_line == LINE_CABLE)
        return;
    if (pipe_byte == WIRE_FLAG) {
        modem_online = 1; /* the other game is talking, whatever the modem has said */
    } else if (pipe_byte < ' ') {
        hear_line();
        forget_line();
    } else if (line_length != sizeof line_start - 1) {
        line_start[line_length] = (char)pipe_byte;
        ++line_length;
    }
}

void modem_say(const char *text)
{
    for (at = 0; text[at]; ++at)
        pipe_send((uint8_t)text[at]);
}

uint8_t link_is_address_character(uint8_t candidate)
{
    character = candidate;
    if ((uint8_t)(character - 'A') <= 'Z' - 'A' || (uint8_t)(character - '0') <= ':' - '0')
        return 1;
    return character == '.' || character == '-';
}

void modem_dial(const char *address)
{
    static uint8_t has_port;

    modem_say(modem_line == LINE_ZIMODEM ? "ATD\"" : "ATDT");
    has_port = 0;
    for (at = 0; at != LINK_ADDRESS_LENGTH && address[at]; ++at) {
        if (link_is_address_character((uint8_t)address[at]))
            pipe_send(character);
        if (character == ':')
            has_port = 1;
    }
    if (!has_port)
        modem_say(":" DEFAULT_PORT);
    modem_say(modem_line == LINE_ZIMODEM ? "\"\r" : "\r");
}

void modem_listen(const char *address)
{
    static const char *port;

    modem_say("ATS0=1S41=1A");
    port = strchr(address, ':');
    if (!port || (uint8_t)(port[1] - '0') > 9)
        port = ":" DEFAULT_PORT;
    /* Outside quotes, a letter would begin another command. */
    for (at = 1; (uint8_t)(port[at] - '0') <= 9; ++at)
        pipe_send((uint8_t)port[at]);
    pipe_send('\r');
}
