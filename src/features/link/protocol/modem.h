/* What is said to a Hayes-style modem, and what is made of its replies. */
#ifndef LINK_PROTOCOL_MODEM_H
#define LINK_PROTOCOL_MODEM_H

#include "features/link/protocol/link.h"

typedef uint8_t Reply;
enum {
    REPLY_NO_CARRIER,
    REPLY_CONNECT,
    REPLY_OK,
    REPLY_RING,
    REPLY_BUSY, /* this and the next two are a call that failed */
    REPLY_NO_ANSWER,
    REPLY_ERROR,
    REPLY_NONE
};

extern Line modem_line;

/* Whether bytes now reach the other side. Always, on a cable. */
extern uint8_t modem_online;

/* The last reply. Set it to REPLY_NONE to see the next. */
extern Reply modem_reply;

void modem_begin(Line line);

/* Takes in pipe_byte. Lines that are not replies, such as echoes and banners, are skipped. */
void modem_hear(void);

void modem_say(const char *text);
void modem_dial(const char *address);

/* Has a Zimodem listen on the address's port, and answer by itself. */
void modem_listen(const char *address);

#endif
