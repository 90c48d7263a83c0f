/* A stream of bytes each way, which arrive once and in order, or not at all. */
#ifndef LINK_PROTOCOL_STREAM_H
#define LINK_PROTOCOL_STREAM_H

#include "features/link/protocol/link.h"

/* Whether the far end is known to have heard this end's greeting, so that bytes can flow. */
extern uint8_t stream_is_connected;

/* The state hash that is sent along with the newest byte. */
extern uint8_t stream_hash_low, stream_hash_high;

/*
 * Set by stream_get(): whether the far end's state hash came with that byte, and if so, its value.
 */
extern uint8_t stream_has_far_hash;
extern uint8_t stream_far_hash_low, stream_far_hash_high;

/* How many bytes have arrived that stream_get() has not yet returned. */
extern uint8_t stream_unread;

/* Forgets any earlier call. Greetings go out from now on, whenever the modem is online. */
void stream_open(void);

/* The seconds of silence after which the link counts as lost. */
extern uint8_t stream_patience;

/* Takes in what has arrived, and closes the link after too long a silence. */
void stream_receive(void);

/* Sends a packet, if there is news for the far end and the line is free. */
void stream_send(void);

/* Queues a byte. It is in every packet from the next one until it is acknowledged. */
void stream_put(uint8_t byte);

/*
 * Waits for the next byte, and meanwhile resends whatever is unacknowledged. Returns 0 once the
 * link has closed.
 */
uint8_t stream_get(void);

/*
 * The same, but resends only at the idle rate: extra packets would delay a message that is timed.
 */
void stream_skip_quietly(void);

/* Lets a frame pass, and polls. */
void stream_wait_frame(void);

/* For an end that is kept waiting: repeats the last packet soon, in case its loss is the cause. */
void stream_resend_soon(void);

/* Tells the far end that this one has begun the countdown that follows a stall. */
void stream_announce_countdown(void);

/* Whether the far end has begun such a countdown and this one has not. */
uint8_t stream_owes_countdown(void);

#endif
