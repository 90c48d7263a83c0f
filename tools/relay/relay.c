/* Carries bytes between two TCP ends, with faults and mock modems on request. */
#define _POSIX_C_SOURCE 200809L
#include "endpoint.h"
#include "exchange.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char USAGE[] =
    "usage: lightwall-relay [OPTION VALUE]... END END\n"
    "  END is listen:[ADDRESS:]PORT (127.0.0.1 by default; port 0 picks a free one)\n"
    "      or connect:ADDRESS:PORT\n"
    "  --delay MS, --jitter MS              each way, up to 10000\n"
    "  --drop N, --repeat N, --corrupt N    bytes in 10000\n"
    "  --cut MS, --cut-every MS             lose everything for so long, so often\n"
    "  --seed N                             of the faults\n"
    "  --modem-1 KIND, --modem-2 KIND       a mock at that end: hayes or zimodem\n"
    "  --address HOST:PORT                  what a mock must dial (lightwall.test:6400)\n";

enum { BURST = 256, QUIET_POLL_MS = 100, HOUR_MS = 3600000 };

static Faults faults;
static uint32_t seed;
static MockKind mocks[ENDS];
static const char *address = "lightwall.test:6400";

static Exchange exchange;
static Endpoint endpoints[ENDS];
static volatile sig_atomic_t stopping;

static MockKind mock_named(const char *name)
{
    if (strcmp(name, "hayes") == 0)
        return MOCK_HAYES;
    if (strcmp(name, "zimodem") != 0)
        fail(name, "a modem is hayes or zimodem");
    return MOCK_ZIMODEM;
}

static uint32_t number_up_to(uint32_t most, const char *option, const char *text)
{
    char why[sizeof "expected a number from 0 to 4294967295"];
    char *rest = NULL;
    const unsigned long long number = strtoull(text, &rest, 10);

    if (*text >= '0' && *text <= '9' && !*rest && number <= most)
        return (uint32_t)number;
    snprintf(why, sizeof why, "expected a number from 0 to %u", most);
    fail(option, why);
}

static void set_option(const char *option, const char *value)
{
    static const struct {
        const char *name;
        uint32_t *setting, most;
    } NUMBERS[] = {{"--delay", &faults.delay_ms, 10000},
                   {"--jitter", &faults.jitter_ms, 10000},
                   {"--drop", &faults.drop, 10000},
                   {"--repeat", &faults.repeat, 10000},
                   {"--corrupt", &faults.corrupt, 10000},
                   {"--cut", &faults.cut_ms, HOUR_MS},
                   {"--cut-every", &faults.cut_every_ms, HOUR_MS},
                   {"--seed", &seed, UINT32_MAX}};

    for (size_t at = 0; at != sizeof NUMBERS / sizeof *NUMBERS; ++at) {
        if (strcmp(option, NUMBERS[at].name) == 0) {
            *NUMBERS[at].setting = number_up_to(NUMBERS[at].most, option, value);
            return;
        }
    }
    if (strcmp(option, "--modem-1") == 0)
        mocks[0] = mock_named(value);
    else if (strcmp(option, "--modem-2") == 0)
        mocks[1] = mock_named(value);
    else if (strcmp(option, "--address") == 0)
        address = value;
    else
        fail(option, "no such option");
}

static Microseconds clock_now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (Microseconds)time.tv_sec * SECOND + (Microseconds)time.tv_nsec / 1000;
}

static void take_bytes(unsigned end, Microseconds now)
{
    uint8_t bytes[BURST];
    const ssize_t count = recv(endpoints[end].connection, bytes, sizeof bytes, 0);

    for (ssize_t at = 0; at < count; ++at)
        exchange_put(&exchange, end, now, bytes[at]);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        printf("end %u has gone\n", end + 1);
        endpoint_drop(&endpoints[end]);
        exchange_hang_up(&exchange, now);
    }
}

/* As on a serial line, bytes that nobody is there to take are lost. */
static void give_bytes(unsigned end, Microseconds now)
{
    uint8_t bytes[BURST];
    size_t count = 0;

    while (count != sizeof bytes && exchange_get(&exchange, end, now, &bytes[count]))
        ++count;
    if (count && endpoint_is_up(&endpoints[end]))
        (void)send(endpoints[end].connection, bytes, count, MSG_NOSIGNAL);
}

static void report_commands(unsigned end)
{
    char *transcript = exchange.ends[end].transcript;

    for (const char *line = strtok(transcript, "\n"); line; line = strtok(NULL, "\n"))
        printf("modem %u was told %s\n", end + 1, line);
    transcript[0] = '\0';
}

static void wait_for_work(void)
{
    struct pollfd wanted[ENDS];
    int timeout_ms = QUIET_POLL_MS;

    for (unsigned end = 0; end != ENDS; ++end) {
        const FaultyLine *line = &exchange.ends[end].outgoing;
        const Endpoint *endpoint = &endpoints[end];

        wanted[end].fd = endpoint_is_up(endpoint) ? endpoint->connection : endpoint->listener;
        wanted[end].events = POLLIN;
        if (line->oldest != line->newest)
            timeout_ms = 1;
    }
    poll(wanted, ENDS, timeout_ms);
}

static void run(void)
{
    const Microseconds start = clock_now();
    Microseconds redial_at = 0;

    while (!stopping) {
        const Microseconds now = clock_now() - start;
        const bool may_redial = now >= redial_at;

        if (may_redial)
            redial_at = now + SECOND;
        for (unsigned end = 0; end != ENDS; ++end) {
            if (endpoint_is_up(&endpoints[end]))
                take_bytes(end, now);
            endpoint_tend(&endpoints[end], may_redial);
        }
        for (unsigned end = 0; end != ENDS; ++end) {
            give_bytes(end, now);
            report_commands(end);
        }
        wait_for_work();
    }
}

static void stop(int signal_number)
{
    stopping = signal_number;
}

int main(int count, char **arguments)
{
    int at = 1;

    for (; at + 1 < count && arguments[at][0] == '-'; at += 2)
        set_option(arguments[at], arguments[at + 1]);
    if (count - at != ENDS) {
        fputs(USAGE, stderr);
        return EXIT_FAILURE;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    signal(SIGTERM, stop);
    signal(SIGINT, stop);
    exchange_open(&exchange, mocks, address, &faults, seed);
    for (unsigned end = 0; end != ENDS; ++end) {
        const unsigned port = endpoint_open(&endpoints[end], arguments[at++]);

        if (port)
            printf("end %u listens on port %u\n", end + 1, port);
    }
    puts("ready");
    run();
    for (unsigned end = 0; end != ENDS; ++end)
        printf("end %u sent %llu bytes, of which %llu were spoilt\n", end + 1,
               (unsigned long long)exchange.ends[end].outgoing.carried,
               (unsigned long long)exchange.ends[end].outgoing.spoilt);
    return EXIT_SUCCESS;
}
