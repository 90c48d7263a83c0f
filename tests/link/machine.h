/* A machine on the host: the real protocol, rules and computer riders, with scripted people. */
#ifndef TESTS_LINK_MACHINE_H
#define TESTS_LINK_MACHINE_H

#include "ai/ai.h"
#include "features/link/protocol/link.h"
#include "relay/line.h"

enum { TRACE_CAPACITY = 8192 };

typedef struct {
    Role role;
    Line line;
    const char *address;
    uint8_t rate; /* 50 or 60 */
    uint8_t people;
    Rules rules; /* these three count on the host */
    Level levels[MAX_RIDERS];
    Level extra_rider;
    uint32_t seed;
    uint32_t matches;
    uint32_t pause_every; /* one tick in so many asks for a pause; 0 for none */
    uint32_t pause_frames;
    uint32_t leave_at_frame; /* each of these three is 0 for never */
    uint32_t leave_at_tick;
    uint32_t err_at_tick; /* the game goes wrong here, as through a bug or bad memory */
} Script;

typedef struct {
    LinkStatus status;
    uint32_t matches, rounds; /* that counted */
    uint32_t frames, ended_at_frame;
    uint32_t ticks, late_ticks, stalls, count_ins, pauses;
    uint32_t riding_bytes;  /* sent during ticks */
    uint32_t foreign_moves; /* intents of its own people that were played and were not theirs */
    uint8_t delay;
    Rules rules;
    Level levels[MAX_RIDERS];
    uint8_t seats[LINK_MAX_PEOPLE];
    uint8_t wins[MAX_RIDERS];
    uint32_t trace[TRACE_CAPACITY]; /* a digest of the game after each of the first ticks */
} Story;

/* What a machine is plugged into. */
typedef struct Machine Machine;
struct Machine {
    Script script;
    Story story;
    void (*pass_frame)(const Machine *);
    void (*send)(const Machine *, uint8_t byte);
    bool (*receive)(const Machine *, uint8_t *byte);
    uint8_t (*backlog)(const Machine *);
};

/* Connects, plays the script out and hangs up. The build makes two copies, with their own globals.
 */
void machine_run(Machine *machine);
void second_machine_run(Machine *machine);

/* One person against the guest's, on the open floor, with first to one win. */
Script plain_script(Role role);

#endif
