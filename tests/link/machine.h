/* A machine on the host: the whole game on platform/host's seam, with a serial line and people. */
#ifndef TESTS_LINK_MACHINE_H
#define TESTS_LINK_MACHINE_H

#include "ai/ai.h"
#include "features/link/protocol/link.h"
#include "features/link/protocol/pipe.h"
#include "game/catalogue.h"
#include "host.h"
#include "relay/line.h"

enum { TRACE_CAPACITY = 8192, STACK_SIZE = 1 << 16 };

/* What the machine is, and what its people do. */
typedef struct {
    uint8_t rate; /* 50 or 60 */
    PipeStatus socket;
    bool lacks_rooms;        /* as the single file does */
    bool keeps_storage;      /* from its last run */
    const Layout *own_arena; /* that it has saved, or NULL */

    /* In the menus. */
    uint8_t people;
    Role role;
    Line line;
    const char *address;
    Level extra_rider;

    /* These take the place of the lobby's choices, unless rules.riders is 0. */
    Rules rules;
    Level levels[MAX_RIDERS];

    /* During a call. With no matches to play, the people leave the pads to the test. */
    uint32_t seed;
    uint32_t matches;
    uint32_t pause_every; /* one tick in so many asks for a pause; 0 for none */
    uint32_t pause_frames;
    bool is_eager;           /* presses fire at a round's result */
    bool skips_a_minute;     /* of each round, by its count of ticks */
    uint32_t leave_at_frame; /* each of these two is 0 for never */
    uint32_t leave_at_tick;

    /* As through a bug or bad memory. */
    uint32_t err_at_tick;      /* the game goes wrong here; 0 for never */
    const char *stray_address; /* replaces the menu's as the call begins, unless it is NULL */
} Script;

/* What happened in its last call. Frames count from the opening of the line. */
typedef struct {
    bool is_calling, has_hung_up;
    uint8_t socket;
    Baud baud;
    LinkStatus status;
    uint32_t matches, rounds; /* that counted */
    uint32_t frames, ended_at_frame;
    uint32_t ticks, late_ticks, stalls, countdowns, pauses;
    uint32_t sprints_awarded, rounds_called, rounds_closed_in;
    uint32_t longest_wait; /* in frames, from a round's last tick to the next one's first */
    uint32_t first_go_at_frame;
    uint32_t riding_bytes;  /* sent during ticks */
    uint32_t foreign_moves; /* intents of its own people that were played and were not theirs */
    uint8_t delay;
    Rules rules;
    Level levels[MAX_RIDERS];
    uint8_t seats[LINK_MAX_PEOPLE];
    uint8_t wins[MAX_RIDERS];
    Layout arena;
    uint8_t own_arenas;
    uint32_t trace[TRACE_CAPACITY]; /* a digest of the game after each of the first ticks */
} Story;

typedef struct Machine Machine;
struct Machine {
    Script script;
    Story story;

    /* What it is plugged into. */
    void (*pass_frame)(const Machine *);
    void (*send)(const Machine *, uint8_t byte);
    bool (*receive)(const Machine *, uint8_t *byte);
    uint8_t (*backlog)(const Machine *);
    const char *typing; /* the keys that are still to be typed */

    /* Its screen and pads, once it runs. */
    const Screen *screen; /* NULL while nothing is shown */
    void (*hold)(uint8_t pad, Buttons buttons);

    char stack[STACK_SIZE];
};

/* Powers on, and never returns. The build makes two copies, each with its own globals. */
void machine_run(Machine *machine);
void second_machine_run(Machine *machine);

/* The first row of its screen that has the text, or -1. */
int row_showing(const Machine *machine, const char *text);

#endif
