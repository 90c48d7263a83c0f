/*
 * thinking sweep|ride|net run|idle: works one of Ace's and Champion's kernels on the open floor,
 * and prints how many cells or judgements that was. An idle run does all but the kernel's work.
 */
#include "ai/champion/net.h"
#include "ai/random.h"
#include "ai/search/probe.h"
#include "ai/search/voronoi.h"
#include "game/arena.h"

#include <stdio.h>

enum { SAMPLES = 16, SIDE = 24, AMPLE_WORK = 30000 };

static uint8_t running;

static void lay_duel(void)
{
    arena_open(SIDE, SIDE);
    grid_changes = 0;
    grid_x = (uint8_t)(2 + (random_byte() & 7));
    grid_y = (uint8_t)(4 + (random_byte() & 15));
    rider_spawn(0, EAST);
    grid_x = (uint8_t)(SIDE + 1 - grid_x);
    grid_y = (uint8_t)(SIDE + 1 - grid_y);
    rider_spawn(1, WEST);
    think_budget = AMPLE_WORK;
}

static uint16_t sweep(void)
{
    if (running) {
        voronoi_begin();
        voronoi_add(1);
        voronoi_run();
        voronoi_end();
    }
    return SIDE * SIDE - 2;
}

static uint16_t ride(void)
{
    if (running) {
        probe_rider(0);
        (void)probe_step(EAST);
        probe_limit = UINT8_MAX;
        (void)probe_ride(HAND_LEFT_FIRST);
    }
    return probe_ridden;
}

/* Each sense is at one of its steps, or below them all. */
static uint16_t judge(void)
{
    uint8_t index;
    uint8_t step;

    for (index = 0; index != SENSES; ++index) {
        step = (uint8_t)(SENSE_LAST_ROW[index + 1] - SENSE_LAST_ROW[index]);
        step = (uint8_t)(random_byte() % (step + 1U));
        sense[index] = step ? SENSE_THRESHOLD[SENSE_LAST_ROW[index] + step] : 0;
    }
    if (running)
        (void)net_evaluate();
    return 1;
}

int main(int argc, char **argv)
{
    uint16_t pieces = 0;
    uint8_t sample;

    if (argc != 3) {
        (void)fputs("usage: thinking sweep|ride|net run|idle\n", stderr);
        return 2;
    }
    running = argv[2][0] == 'r';
    random_seed(1);
    for (sample = SAMPLES; sample; --sample) {
        lay_duel();
        if (argv[1][0] == 's')
            pieces += sweep();
        else if (argv[1][0] == 'r')
            pieces += ride();
        else
            pieces += judge();
    }
    (void)printf("%u\n", pieces);
    return 0;
}
