/* The seam of a port that can link: a serial line, and a keyboard to type an address on. */
#ifndef LINK_PROTOCOL_PIPE_H
#define LINK_PROTOCOL_PIPE_H

#include <stdint.h>

/* PORT_LINK_BAUDS names them, so a port that lacks one can offer another in its place. */
typedef uint8_t Baud;
enum { BAUD_9600, BAUD_19200, BAUD_38400, BAUD_1200, BAUD_2400, BAUDS }; /* the usual one first */

typedef uint8_t PipeStatus;
enum {
    PIPE_OPEN,
    PIPE_ABSENT,
    PIPE_TAKEN /* the game's own cartridge is there */
};

/*
 * Eight data bits, no parity, one stop bit. Until this is called, no socket is touched. The serial
 * hardware may sit in any of PORT_LINK_SOCKET_COUNT, which PORT_LINK_SOCKETS names.
 */
PipeStatus pipe_open(uint8_t socket, Baud baud);

/* Drops whatever is queued. Only for an open pipe, as are the three that follow. */
void pipe_close(void);

/* Queues a byte, which interrupts send on. With 127 queued already, it is dropped. */
void pipe_send(uint8_t byte);

/* How many bytes are still queued. */
uint8_t pipe_backlog(void);

/*
 * Takes the oldest byte that interrupts have received into pipe_byte. Returns 0 if there is none.
 */
uint8_t pipe_receive(void);
extern uint8_t pipe_byte;

enum { TYPED_NONE = 0, TYPED_DELETE = '\b', TYPED_RETURN = '\r' };

/*
 * The key that has gone down since the last call: one of those above, or ASCII with no small
 * letters.
 */
uint8_t keyboard_typed(void);

#endif
