/*
 * ticks CASE run|idle: sets up a four-rider round TRIALS times, and plays one tick of each. An idle
 * run leaves that tick out. Prints TRIALS.
 */
#include "game/arena.h"
#include "game/round.h"
#include "game/tails.h"

#include <stdio.h>
#include <string.h>

enum { TRIALS = 4, RUN_UP = TAIL_LENGTH };

typedef struct {
    const char *name;
    Mode mode;
    Intent power;
    uint8_t blast;
    uint8_t crashes;   /* how many riders turn into the wall beside them */
    uint8_t ticks_ago; /* and how long before the measured tick */
} Case;

static const Case CASES[] = {{"classic", MODE_CLASSIC, 0, 0, 0, 0},
                             {"boost", MODE_TURBO, INTENT_BOOST, 0, 0, 0},
                             {"teleport", MODE_TURBO, INTENT_TELEPORT, 0, 0, 0},
                             {"chip", MODE_CHIP, 0, 0, 0, 0},
                             {"crash", MODE_CLASSIC, 0, 0, 1, 0},
                             {"blast", MODE_CLASSIC, 0, 1, 1, 0},
                             {"fuse", MODE_CLASSIC, 0, 0, 1, 1}};

/* The riders go side by side, so that a blast finds walls to clear. */
static void set_up(const Case *chosen)
{
    uint8_t seat;

    rules.mode = chosen->mode;
    rules.riders = MAX_RIDERS;
    rules.blast = chosen->blast;
    arena_open(ARENA_WIDE, ARENA_HEIGHT);
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        grid_x = 1;
        grid_y = (uint8_t)(seat + 1);
        rider_spawn(seat, EAST);
    }
    round_begin();
    while (round_ticks != RUN_UP)
        round_tick();
    memset(rider_intent, EAST | chosen->power, sizeof rider_intent);
    memset(rider_intent, SOUTH, chosen->crashes);
    if (chosen->ticks_ago)
        round_tick();
}

int main(int argc, char **argv)
{
    const Case *const end = CASES + sizeof CASES / sizeof *CASES;
    const Case *chosen = CASES;
    uint8_t trial;

    while (argc == 3 && chosen != end && strcmp(argv[1], chosen->name) != 0)
        ++chosen;
    if (argc != 3 || chosen == end) {
        (void)fputs("usage: ticks CASE run|idle\n", stderr);
        return 2;
    }
    for (trial = TRIALS; trial; --trial) {
        set_up(chosen);
        if (argv[2][0] == 'r')
            round_tick();
    }
    (void)printf("%d\n", TRIALS);
    return 0;
}
