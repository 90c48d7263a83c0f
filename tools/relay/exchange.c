#define _POSIX_C_SOURCE 200809L
#include "exchange.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { GUARD_TIME = SECOND, RING_TIME = 2 * SECOND, ESCAPE_LENGTH = 3 };

/* Its lines start with words that a careless reader would take for replies. */
static const char BANNER[] = "Welcome to the mock modem!\r\nBUSY callers: 0\r\nNO WARRANTY\r\n> ";

void exchange_open(Exchange *exchange, const MockKind mocks[ENDS], const char *address,
                   const Faults *faults, uint64_t seed)
{
    const Faults local = {.baud = faults->baud};

    exchange->address = address;
    for (unsigned index = 0; index != ENDS; ++index) {
        End *end = &exchange->ends[index];

        end->mock = mocks[index];
        line_open(&end->outgoing, faults, seed * ENDS + index);
        line_open(&end->replies, &local, 0);
        end->online = end->mock == MOCK_NONE;
        end->in_call = end->listening = false;
        end->rings_at = end->last_byte_at = 0;
        end->pluses = 0;
        end->command_length = 0;
        end->transcript[0] = '\0';
    }
}

static void print(End *end, Microseconds now, const char *text)
{
    for (; *text; ++text)
        line_put(&end->replies, now, (uint8_t)*text);
}

static void reply(End *end, Microseconds now, const char *words)
{
    print(end, now, "\r\n");
    print(end, now, words);
    print(end, now, "\r\n");
}

static void connect_call(Exchange *exchange, Microseconds now)
{
    for (End *end = exchange->ends; end != exchange->ends + ENDS; ++end) {
        if (end->mock == MOCK_NONE)
            continue;
        end->online = end->in_call = true;
        end->rings_at = 0;
        reply(end, now, "CONNECT 2400");
        print(end, now, BANNER);
    }
}

void exchange_hang_up(Exchange *exchange, Microseconds now)
{
    for (End *end = exchange->ends; end != exchange->ends + ENDS; ++end) {
        end->rings_at = 0;
        if (!end->in_call)
            continue;
        end->online = end->in_call = false;
        reply(end, now, "NO CARRIER");
    }
}

/* Whether the command is `before`, `middle` and `after`, in any case. */
static bool is_command(const End *end, const char *before, const char *middle, const char *after)
{
    char whole[2 * COMMAND_SIZE];

    snprintf(whole, sizeof whole, "%s%s%s", before, middle, after);
    return strcasecmp(end->command, whole) == 0;
}

static void dial(Exchange *exchange, End *end, End *other, Microseconds now)
{
    const bool right = end->mock == MOCK_ZIMODEM ? is_command(end, "ATD\"", exchange->address, "\"")
                                                 : is_command(end, "ATDT", exchange->address, "");

    if (!right || (other->mock == MOCK_ZIMODEM && !other->listening))
        reply(end, now, "NO ANSWER");
    else if (other->mock == MOCK_HAYES)
        other->rings_at = now;
    else
        connect_call(exchange, now);
}

static void obey(Exchange *exchange, End *end, End *other, Microseconds now)
{
    const size_t used = strlen(end->transcript);
    const size_t length = strlen(end->command);
    const char *port = strchr(exchange->address, ':');

    if (used + length + sizeof "\n" <= sizeof end->transcript) {
        memcpy(end->transcript + used, end->command, length);
        memcpy(end->transcript + used + length, "\n", sizeof "\n");
    }
    if (strncasecmp(end->command, "ATD", 3) == 0) {
        dial(exchange, end, other, now);
    } else if (is_command(end, "ATA", "", "") && end->rings_at) {
        connect_call(exchange, now);
    } else if (end->mock == MOCK_ZIMODEM && port && is_command(end, "ATS0=1S41=1A", port + 1, "")) {
        end->listening = true;
        reply(end, now, "OK");
    } else if (is_command(end, "ATH", "", "")) {
        exchange_hang_up(exchange, now);
        reply(end, now, "OK");
    } else if (is_command(end, "ATN0", "", "")) {
        end->listening = false;
        reply(end, now, "OK");
    } else {
        reply(end, now, is_command(end, "AT", "", "") ? "OK" : "ERROR");
    }
}

static void take_command_byte(Exchange *exchange, End *end, End *other, Microseconds now,
                              uint8_t byte)
{
    line_put(&end->replies, now, byte);
    if (byte != '\r') {
        if (end->command_length + 1 != sizeof end->command)
            end->command[end->command_length++] = (char)byte;
        return;
    }
    end->command[end->command_length] = '\0';
    end->command_length = 0;
    if (strncasecmp(end->command, "AT", 2) == 0)
        obey(exchange, end, other, now);
}

/* What a mock does by its own clock. */
static void keep_time(End *end, Microseconds now)
{
    if (end->pluses == ESCAPE_LENGTH && now - end->last_byte_at >= GUARD_TIME) {
        end->pluses = 0;
        end->online = false;
        reply(end, now, "OK");
    }
    if (end->rings_at && now >= end->rings_at) {
        end->rings_at = now + RING_TIME;
        reply(end, now, "RING");
    }
}

void exchange_put(Exchange *exchange, unsigned index, Microseconds now, uint8_t byte)
{
    End *end = &exchange->ends[index];

    keep_time(end, now);
    if (!end->online) {
        take_command_byte(exchange, end, &exchange->ends[!index], now, byte);
        return;
    }
    if (end->in_call && byte == '+' && (end->pluses || now - end->last_byte_at >= GUARD_TIME))
        ++end->pluses;
    else
        end->pluses = 0;
    end->last_byte_at = now;
    line_put(&end->outgoing, now, byte);
}

bool exchange_get(Exchange *exchange, unsigned index, Microseconds now, uint8_t *byte)
{
    End *end = &exchange->ends[index];

    keep_time(end, now);
    if (end->replies.oldest != end->replies.newest)
        return line_get(&end->replies, now, byte);
    while (line_get(&exchange->ends[!index].outgoing, now, byte))
        if (end->online)
            return true;
    return false;
}
