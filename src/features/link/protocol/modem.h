/* The commands of a Hayes-style modem, and its replies. */
#ifndef LINK_PROTOCOL_MODEM_H
#define LINK_PROTOCOL_MODEM_H

#include "features/link/protocol/link.h"

typedef uint8_t Reply;
enum {
    REPLY_NONE,
    REPLY_OK,
    REPLY_RING,
    REPLY_CONNECT,
    REPLY_NO_CARRIER, /* this and the rest are a call that failed */
    REPLY_BUSY,
    REPLY_NO_ANSWER,
    REPLY_ERROR,
    REPLIES
};

extern Line modem_line;

/* Whether bytes now reach the far end. Always, on a cable. */
extern uint8_t modem_is_online;

/* The last reply. Set it to REPLY_NONE to see the next. */
extern Reply modem_reply;

/* Forgets any earlier call. Set modem_line first. */
void modem_begin(void);

/* Takes in pipe_byte. Text that is not a reply, such as an echo or a banner, is skipped. */
void modem_receive(void);

void modem_send(const char *text);
void modem_dial(const char *address);

/* Has a Zimodem listen on the address's port, and answer by itself. */
void modem_listen(const char *address);

#endif
