/*
 * Two ends with a faulty line each way, and at either end a mock modem. A mock opens no connection:
 * the one address that it can dial is the other end.
 */
#ifndef RELAY_EXCHANGE_H
#define RELAY_EXCHANGE_H

#include "line.h"

#include <stddef.h>

enum { ENDS = 2, COMMAND_SIZE = 80, TRANSCRIPT_SIZE = 512 };

typedef enum { MOCK_NONE, MOCK_HAYES, MOCK_ZIMODEM } MockKind;

typedef struct {
    MockKind mock;
    FaultyLine outgoing;
    FaultyLine replies; /* from the mock to its own computer */
    bool online, in_call, listening;
    Microseconds rings_at; /* 0 unless it is being called */
    Microseconds last_byte_at;
    unsigned pluses;
    char command[COMMAND_SIZE];
    size_t command_length;
    char transcript[TRANSCRIPT_SIZE]; /* the commands that it was given, a line each, while they fit
                                       */
} End;

typedef struct {
    End ends[ENDS];
    const char *address; /* `host:port`, in any case */
} Exchange;

void exchange_open(Exchange *exchange, const MockKind mocks[ENDS], const char *address,
                   const Faults *faults, uint64_t seed);

/* A byte from the computer at an end. */
void exchange_put(Exchange *exchange, unsigned index, Microseconds now, uint8_t byte);

/* The next byte for the computer at an end, if one has arrived. */
bool exchange_get(Exchange *exchange, unsigned index, Microseconds now, uint8_t *byte);

/* Ends any call, as when a connection breaks. */
void exchange_hang_up(Exchange *exchange, Microseconds now);

#endif
