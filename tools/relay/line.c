#include "line.h"

enum { BITS_A_BYTE = 10, FAULT_SCALE = 10000 };

uint32_t random_below(uint64_t *state, uint32_t limit)
{
    uint64_t mixed = *state += 0x9e3779b97f4a7c15U;

    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return (uint32_t)((mixed >> 32) * limit >> 32);
}

void line_open(FaultyLine *line, const Faults *faults, uint64_t seed)
{
    line->faults = *faults;
    line->random = seed;
    line->sent_until = line->last_arrival = line->jitter = 0;
    line->carried = line->spoilt = 0;
    line->oldest = line->newest = 0;
}

static Microseconds byte_time(const FaultyLine *line)
{
    return line->faults.baud ? (uint32_t)BITS_A_BYTE * SECOND / line->faults.baud : 0;
}

static bool is_cut(const Faults *faults, Microseconds now)
{
    const uint64_t period = (uint64_t)faults->cut_every_ms + faults->cut_ms;

    return faults->cut_ms && now / MILLISECOND % period >= faults->cut_every_ms;
}

static void carry(FaultyLine *line, uint8_t byte)
{
    const Microseconds due =
        line->sent_until + (Microseconds)line->faults.delay_ms * MILLISECOND + line->jitter;

    if (line->newest - line->oldest == LINE_CAPACITY)
        return;
    line->last_arrival += byte_time(line);
    if (line->last_arrival < due)
        line->last_arrival = due;
    line->arrival[line->newest % LINE_CAPACITY] = line->last_arrival;
    line->byte[line->newest % LINE_CAPACITY] = byte;
    ++line->newest;
}

void line_put(FaultyLine *line, Microseconds now, uint8_t byte)
{
    const Faults *faults = &line->faults;
    const uint32_t luck = random_below(&line->random, FAULT_SCALE);

    if (line->sent_until < now) {
        line->sent_until = now;
        line->jitter = random_below(&line->random, faults->jitter_ms * MILLISECOND + 1);
    }
    line->sent_until += byte_time(line);
    ++line->carried;
    if (is_cut(faults, line->sent_until) || luck < faults->drop) {
        ++line->spoilt;
        return;
    }
    if (luck < faults->drop + faults->repeat) {
        ++line->spoilt;
        carry(line, byte);
    } else if (luck < faults->drop + faults->repeat + faults->corrupt) {
        ++line->spoilt;
        byte ^= (uint8_t)(1 + random_below(&line->random, UINT8_MAX));
    }
    carry(line, byte);
}

bool line_get(FaultyLine *line, Microseconds now, uint8_t *byte)
{
    const uint32_t slot = line->oldest % LINE_CAPACITY;

    if (line->oldest == line->newest || line->arrival[slot] > now)
        return false;
    *byte = line->byte[slot];
    ++line->oldest;
    return true;
}

uint32_t line_backlog(const FaultyLine *line, Microseconds now)
{
    if (line->sent_until <= now || !line->faults.baud)
        return 0;
    return (uint32_t)((line->sent_until - now) / byte_time(line));
}
