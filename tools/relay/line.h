/* One direction of a bad line. It keeps bytes in order, as a serial line and TCP both do. */
#ifndef RELAY_LINE_H
#define RELAY_LINE_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Microseconds;
enum { MILLISECOND = 1000, SECOND = 1000000, LINE_CAPACITY = 4096 };

typedef struct {
    uint32_t baud; /* 0 takes no time to send a byte */
    uint32_t delay_ms,
        jitter_ms; /* each burst is delayed by the first, and up to the second more */
    uint32_t drop, repeat, corrupt; /* bytes in 10,000 */
    uint32_t cut_every_ms, cut_ms;  /* after each cut_every_ms, all is lost for cut_ms */
} Faults;

typedef struct {
    Faults faults;
    uint64_t random;
    Microseconds sent_until, last_arrival, jitter;
    uint64_t carried, spoilt;
    uint32_t oldest, newest;
    Microseconds arrival[LINE_CAPACITY];
    uint8_t byte[LINE_CAPACITY];
} FaultyLine;

/* A seeded number below `limit`. */
uint32_t random_below(uint64_t *state, uint32_t limit);

void line_open(FaultyLine *line, const Faults *faults, uint64_t seed);

/* A byte that finds LINE_CAPACITY on the way already is lost. */
void line_put(FaultyLine *line, Microseconds now, uint8_t byte);

/* Takes the oldest byte, if it has arrived. */
bool line_get(FaultyLine *line, Microseconds now, uint8_t *byte);

/* The bytes that have not begun to leave. */
uint32_t line_backlog(const FaultyLine *line, Microseconds now);

#endif
