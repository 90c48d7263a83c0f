/*
 * A shortest path through the input. What a step costs depends on the last match's distance, so
 * each position keeps its cheapest few arrivals, with different distances.
 */
#include "pack/parse.h"

#include <string.h>

enum {
    ARRIVALS = 8,
    CANDIDATES = 1024, /* earlier places that are tried, nearest first */
    STEP_BITS = 2      /* to start a step takes the 6502 as long as to load this many bits */
};

typedef struct Arrival {
    const struct Arrival *from; /* the last arrival by a match, or the literal before this match */
    unsigned bits;
    Step step;
    unsigned last_distance;
} Arrival;

typedef struct {
    Arrival cheapest[ARRIVALS]; /* in order */
    unsigned count;
} Position;

static Position positions[MAX_INPUT + 1];
static const bool *known;

/* 1 + the last position before each that has the same two bytes, or 0. */
static unsigned same_pair[MAX_INPUT + 1];

static int is_same_state(const Arrival *one, const Arrival *other)
{
    return one->last_distance == other->last_distance &&
           !one->step.distance == !other->step.distance;
}

static void offer(Position *to, const Arrival *arrival)
{
    unsigned at = 0;

    if (to->count == ARRIVALS && to->cheapest[ARRIVALS - 1].bits <= arrival->bits)
        return;
    while (at < to->count && !is_same_state(&to->cheapest[at], arrival))
        ++at;
    if (at == ARRIVALS)
        --at;
    else if (at == to->count)
        ++to->count;
    else if (to->cheapest[at].bits <= arrival->bits)
        return;
    for (; at && to->cheapest[at - 1].bits > arrival->bits; --at)
        to->cheapest[at] = to->cheapest[at - 1];
    to->cheapest[at] = *arrival;
}

static void offer_literal(size_t at, const Arrival *from)
{
    Arrival arrival = {from, from->bits + 1 + STEP_BITS, {1, 0}, from->last_distance};

    if (from->step.length && !from->step.distance) {
        arrival = *from;
        arrival.bits -= count_bits(arrival.step.length++);
    }
    arrival.bits += count_bits(arrival.step.length) + 8;
    offer(&positions[at + 1], &arrival);
}

static void offer_copy(size_t at, const Arrival *from, Step step, unsigned bits)
{
    const Arrival arrival = {from, from->bits + 1 + STEP_BITS + bits, step, step.distance};

    offer(&positions[at + step.length], &arrival);
}

static unsigned match_length(const uint8_t *input, size_t size, size_t at, unsigned distance)
{
    const size_t earlier = at - distance;
    unsigned length = 0;

    while (length < MAX_COUNT && at + length < size && known[earlier + length] &&
           input[at + length] == input[earlier + length])
        ++length;
    return length;
}

static void offer_repeats(const uint8_t *input, size_t size, size_t at, const Arrival *from)
{
    const unsigned distance = from->last_distance;

    if (from->step.distance || !distance)
        return;
    for (unsigned length = match_length(input, size, at, distance); length; --length)
        offer_copy(at, from, (Step){length, distance}, count_bits(length));
}

/* A far match that is no longer than a near one is still offered whole: a repeat may follow it. */
static void offer_matches(const uint8_t *input, size_t size, size_t at)
{
    unsigned longest = MIN_MATCH - 1, place = same_pair[at];

    for (unsigned tries = CANDIDATES; tries && place && longest < MAX_COUNT; --tries) {
        const unsigned distance = (unsigned)at - (place - 1), bits = distance_bits(distance);
        const unsigned most = match_length(input, size, at, distance);

        for (unsigned length = most > longest ? longest + 1 : most; length <= most; ++length)
            offer_copy(at, positions[at].cheapest, (Step){length, distance},
                       bits + count_bits(length - 1));
        if (most > longest)
            longest = most;
        place = same_pair[place - 1];
    }
}

static void link_pairs(const uint8_t *input, size_t size)
{
    static unsigned latest[256][256];

    memset(latest, 0, sizeof latest);
    memset(same_pair, 0, sizeof same_pair);
    for (unsigned at = 0; at + 1 < size; ++at) {
        if (!known[at] || !known[at + 1])
            continue;
        same_pair[at] = latest[input[at]][input[at + 1]];
        latest[input[at]][input[at + 1]] = at + 1;
    }
}

static size_t trace_back(const Arrival *last, Step *steps)
{
    size_t count = 0;

    for (const Arrival *arrival = last; arrival->from; arrival = arrival->from)
        ++count;
    for (size_t at = count; at--; last = last->from)
        steps[at] = last->step;
    return count;
}

size_t parse_after(const uint8_t *input, const bool *is_known, size_t first, size_t size,
                   Step *steps)
{
    known = is_known;
    memset(positions + first, 0, (size + 1 - first) * sizeof *positions);
    link_pairs(input, size);
    positions[first].count = 1;
    for (size_t at = first; at < size; ++at) {
        for (unsigned i = 0; i < positions[at].count; ++i) {
            offer_literal(at, &positions[at].cheapest[i]);
            offer_repeats(input, size, at, &positions[at].cheapest[i]);
        }
        if (at != first) /* the format begins with literals */
            offer_matches(input, size, at);
    }
    return trace_back(positions[size].cheapest, steps);
}

size_t parse(const uint8_t *input, size_t size, Step *steps)
{
    static bool everything[MAX_INPUT];

    memset(everything, true, size);
    return parse_after(input, everything, 0, size, steps);
}
