/* A stream of bytes each way, which arrive once and in order, or not at all. */
#ifndef LINK_PROTOCOL_STREAM_H
#define LINK_PROTOCOL_STREAM_H

#include "features/link/protocol/link.h"

/* Whether each side knows that the other has heard its greeting. */
extern uint8_t stream_met;

/* The state hash that goes with the next byte put. */
extern uint16_t stream_hash;

/* Set by stream_get(): whether a hash came with that byte, and if so, which. */
extern uint8_t stream_far_hashed;
extern uint16_t stream_far_hash;

/* Begins to greet, once the modem is online. */
void stream_open(void);

/* The two halves of link_poll(), but for its idle frames. */
void stream_listen(void);
void stream_speak(void);

/* The byte leaves at the next poll, and in every frame from then until it is acknowledged. */
void stream_put(uint8_t byte);

/* Whether stream_get() would return at once. */
uint8_t stream_has_byte(void);

/* Waits for the next byte, and hurries any that are unanswered. Returns 0 once the link has ended.
 */
uint8_t stream_get(void);

/* Waits for a byte without hurrying, which leaves the line clear for a message that is timed. */
void stream_await(void);

/* Passes a frame, and polls. */
void stream_wait(void);

/* Sends again soon, for a side that is held up: the cause may be a frame of its own that was lost.
 */
void stream_hurry(void);

/* Tells the other side that this one is counting in after a stall. */
void stream_count_in(void);

/* Whether the other side has begun a count that this one has not. */
uint8_t stream_far_counts_in(void);

#endif
