/* Each machine is a coroutine, and the one that is behind in time runs. */
#define _XOPEN_SOURCE 600
#include "pair.h"

#include <string.h>
#include <ucontext.h>

enum { PAL_FRAME = 19950, NTSC_FRAME = 16715, SECONDS_ALLOWED = 3600 };

Machine pair[ENDS];
Exchange pair_exchange;

static Microseconds now[ENDS];
static Microseconds line_epoch, called_at[ENDS];
static bool is_on[ENDS], started[ENDS];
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

static Microseconds frame_time(const Machine *machine)
{
    return machine->script.rate == 50 ? PAL_FRAME : NTSC_FRAME;
}

static Microseconds line_now(void)
{
    return now[running] - line_epoch;
}

static void pass_frame(const Machine *machine)
{
    if (machine->story.is_calling && machine->story.frames == 1)
        called_at[running] = line_now();
    now[running] += frame_time(machine);
    if (!__builtin_setjmp(suspended[running]))
        jump_to(scheduler);
}

static void send(const Machine *machine, uint8_t byte)
{
    exchange_put(&pair_exchange, (unsigned)(machine - pair), line_now(), byte);
}

static bool receive(const Machine *machine, uint8_t *byte)
{
    return exchange_get(&pair_exchange, (unsigned)(machine - pair), line_now(), byte);
}

static uint8_t backlog(const Machine *machine)
{
    return (uint8_t)line_backlog(&pair_exchange.ends[machine - pair].outgoing, line_now());
}

static void run_machine(void)
{
    (running ? second_machine_run : machine_run)(&pair[running]);
}

static void resume(void)
{
    static ucontext_t context;

    if (__builtin_setjmp(scheduler))
        return;
    if (started[running])
        jump_to(suspended[running]);
    started[running] = true;
    getcontext(&context);
    context.uc_stack.ss_sp = pair[running].stack;
    context.uc_stack.ss_size = STACK_SIZE;
    makecontext(&context, run_machine, 0);
    setcontext(&context);
}

void pair_reset(void)
{
    for (unsigned end = 0; end != ENDS; ++end) {
        pair[end].script = (Script){.rate = end ? 60 : 50,
                                    .people = 1,
                                    .role = (Role)end,
                                    .address = PAIR_ADDRESS,
                                    .extra_rider = LEVEL_PERSON,
                                    .rules = {.speed = SPEED_NORMAL, .riders = 2, .wins = 1},
                                    .levels = {LEVEL_PERSON, LEVEL_ROOKIE},
                                    .seed = 1 + end,
                                    .matches = 1};
        pair[end].pass_frame = pass_frame;
        pair[end].send = send;
        pair[end].receive = receive;
        pair[end].backlog = backlog;
        is_on[end] = false;
    }
}

void pair_open_line(const Faults *faults, uint32_t seed)
{
    static const MockKind MOCKS[LINES] = {MOCK_NONE, MOCK_HAYES, MOCK_ZIMODEM};
    const MockKind mocks[ENDS] = {MOCKS[pair[0].script.line], MOCKS[pair[1].script.line]};

    exchange_open(&pair_exchange, mocks, PAIR_ADDRESS, faults, seed);
}

void pair_start_line_clock(void)
{
    line_epoch = now[0] < now[1] ? now[0] : now[1];
}

/* The seed decides how far apart the two machines' frames fall. */
void pair_power_on(unsigned end)
{
    uint64_t luck = pair[end].script.seed;

    now[end] = now[!end] + random_below(&luck, PAL_FRAME);
    is_on[end] = true;
    started[end] = false;
    pair[end].typing = "";
    pair[end].story.has_hung_up = false;
    pair_run_frames(end, 1);
}

static void run_the_one_behind(void)
{
    running = !is_on[0] || (is_on[1] && now[1] < now[0]);
    resume();
}

void pair_run_frames(unsigned end, unsigned frames)
{
    while (frames) {
        run_the_one_behind();
        frames -= running == end;
    }
}

bool pair_finish(void)
{
    while (!pair[0].story.has_hung_up || !pair[1].story.has_hung_up) {
        run_the_one_behind();
        if (line_now() > (Microseconds)SECONDS_ALLOWED * SECOND)
            return false;
    }
    return true;
}

Microseconds pair_time_of(unsigned end, uint32_t frame)
{
    return called_at[end] + frame * frame_time(&pair[end]);
}

bool pair_agrees(void)
{
    uint32_t ticks = TRACE_CAPACITY;

    for (unsigned end = 0; end != ENDS; ++end)
        if (pair[end].story.ticks < ticks)
            ticks = pair[end].story.ticks;
    return memcmp(pair[0].story.trace, pair[1].story.trace, ticks * sizeof(uint32_t)) == 0;
}
