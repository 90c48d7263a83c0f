/* Each machine is a coroutine, and the one that is behind in time runs. */
#define _XOPEN_SOURCE 600
#include "pair.h"

#include <string.h>
#include <ucontext.h>

enum { STACK_SIZE = 1 << 18, PAL_FRAME = 19950, NTSC_FRAME = 16715, SECONDS_ALLOWED = 3600 };

Machine pair[ENDS];
Exchange pair_exchange;

static Microseconds now[ENDS];
static bool started[ENDS], finished[ENDS];
static unsigned running;

/*
 * swapcontext() makes a system call, so a context only starts a machine, and jumps do the rest.
 * They are the compiler's own: the library's refuse to cross to another stack.
 */
typedef void *Landing[5];
static Landing scheduler, suspended[ENDS];

__attribute__((noinline)) static void jump_to(Landing landing)
{
    __builtin_longjmp(landing, 1);
}

static void pass_frame(const Machine *machine)
{
    now[running] += machine->script.rate == 50 ? PAL_FRAME : NTSC_FRAME;
    if (!__builtin_setjmp(suspended[running]))
        jump_to(scheduler);
}

static void send(const Machine *machine, uint8_t byte)
{
    exchange_put(&pair_exchange, (unsigned)(machine - pair), now[running], byte);
}

static bool receive(const Machine *machine, uint8_t *byte)
{
    return exchange_get(&pair_exchange, (unsigned)(machine - pair), now[running], byte);
}

static uint8_t backlog(const Machine *machine)
{
    return (uint8_t)line_backlog(&pair_exchange.ends[machine - pair].outgoing, now[running]);
}

static void run_machine(void)
{
    (running ? second_machine_run : machine_run)(&pair[running]);
    finished[running] = true;
    jump_to(scheduler);
}

static void resume(void)
{
    /* cppcheck-suppress constVariable */
    static char stacks[ENDS][STACK_SIZE];
    static ucontext_t context;

    if (__builtin_setjmp(scheduler))
        return;
    if (started[running])
        jump_to(suspended[running]);
    started[running] = true;
    getcontext(&context);
    context.uc_stack.ss_sp = stacks[running];
    context.uc_stack.ss_size = STACK_SIZE;
    makecontext(&context, run_machine, 0);
    setcontext(&context);
}

void pair_reset(void)
{
    for (unsigned end = 0; end != ENDS; ++end) {
        pair[end].script = plain_script((Role)end);
        pair[end].script.address = PAIR_ADDRESS;
        pair[end].pass_frame = pass_frame;
        pair[end].send = send;
        pair[end].receive = receive;
        pair[end].backlog = backlog;
    }
    pair[1].script.rate = 60;
}

bool pair_run_as_opened(uint32_t seed)
{
    uint64_t luck = seed;

    now[0] = 0;
    now[1] = SECOND / 2 + random_below(&luck, SECOND);
    memset(started, 0, sizeof started);
    memset(finished, 0, sizeof finished);
    while (!finished[0] || !finished[1]) {
        running = finished[0] || (!finished[1] && now[1] < now[0]);
        if (now[running] > (Microseconds)SECONDS_ALLOWED * SECOND)
            return false;
        resume();
    }
    return true;
}

bool pair_run(const Faults *faults, uint32_t seed)
{
    static const MockKind MOCKS[LINES] = {MOCK_NONE, MOCK_HAYES, MOCK_ZIMODEM};
    const MockKind mocks[ENDS] = {MOCKS[pair[0].script.line], MOCKS[pair[1].script.line]};

    exchange_open(&pair_exchange, mocks, PAIR_ADDRESS, faults, seed);
    return pair_run_as_opened(seed);
}

bool pair_agrees(void)
{
    uint32_t ticks = TRACE_CAPACITY;

    for (unsigned end = 0; end != ENDS; ++end)
        if (pair[end].story.ticks < ticks)
            ticks = pair[end].story.ticks;
    return memcmp(pair[0].story.trace, pair[1].story.trace, ticks * sizeof(uint32_t)) == 0;
}
