#include "features/link/protocol/modem.h"

#include "features/link/protocol/pipe.h"
#include "features/link/protocol/wire.h"

#include <string.h>

#define DEFAULT_PORT ":6400"

Line modem_line;
uint8_t modem_is_online;
Reply modem_reply;

/* The start of the line of text that is arriving, padded with spaces so that whole words match. */
static char text_start[sizeof "NO CARRIER"];
static uint8_t text_length;
static uint8_t at, character;

static void forget_text(void)
{
    memset(text_start, ' ', sizeof text_start);
    text_length = 0;
}

void modem_begin(void)
{
    modem_is_online = modem_line == LINE_CABLE;
    modem_reply = REPLY_NONE;
    forget_text();
}

/* ---- Replies ---- */

static void accept_reply(Reply reply)
{
    /* Once online, the text is the far modem's banner, which may start with any other word. */
    if (modem_is_online && reply != REPLY_NO_CARRIER)
        return;
    modem_reply = reply;
    modem_is_online = modem_reply == REPLY_CONNECT;
}

static void match_reply(void)
{
    /* From REPLY_OK on. NO stands for NO ANSWER and NO DIALTONE. */
    static const char WORDS[] = "OK\0RING\0CONNECT\0NO CARRIER\0BUSY\0NO\0ERROR";
    static Reply reply;
    static uint8_t column;

    at = 0;
    for (reply = REPLY_OK; reply != REPLIES; ++reply) {
        for (column = 0; WORDS[at] == text_start[column]; ++column)
            ++at;
        if (!WORDS[at] && text_start[column] == ' ') {
            accept_reply(reply);
            return;
        }
        while (WORDS[at])
            ++at;
        ++at;
    }
}

void modem_receive(void)
{
    if (modem_line == LINE_CABLE)
        return;
    if (pipe_byte == WIRE_FLAG) {
        modem_is_online = 1; /* the far game is talking, whatever the modem has said */
    } else if (pipe_byte < ' ') {
        match_reply();
        forget_text();
    } else if (text_length != sizeof text_start - 1) {
        text_start[text_length] = (char)pipe_byte;
        ++text_length;
    }
}

/* ---- Commands ---- */

void modem_send(const char *text)
{
    for (at = 0; (character = (uint8_t)text[at]) != '\0'; ++at)
        pipe_send(character);
}

uint8_t link_is_address_character(uint8_t candidate)
{
    character = candidate;
    if (character >= 'A')
        return character <= 'Z';
    return character >= '-' && character <= ':' && character != '/';
}

void modem_dial(const char *address)
{
    modem_send(modem_line == LINE_ZIMODEM ? "ATD\"" : "ATDT");
    for (at = 0; (character = (uint8_t)address[at]) != '\0'; ++at)
        if (link_is_address_character(character))
            pipe_send(character);
    if (!strchr(address, ':'))
        modem_send(DEFAULT_PORT);
    if (modem_line == LINE_ZIMODEM)
        pipe_send('"');
    pipe_send('\r');
}

void modem_listen(const char *address)
{
    modem_send("ATS0=1S41=1A");
    address = strchr(address, ':');
    at = 1;
    /* Only digits are sent: outside quotes, a letter would begin another command. */
    for (; address && (character = (uint8_t)address[at]) >= '0' && character <= '9'; ++at)
        pipe_send(character);
    if (at == 1)
        modem_send(&DEFAULT_PORT[1]);
    pipe_send('\r');
}
