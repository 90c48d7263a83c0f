/*
 * duels play KIND SEARCH SEED    a whole round of a brain against Hunter, with a line for each move
 * duels record KIND SEARCH SEED  the same round, for tests/bench/moves.sh
 * duels think|idle               the other half of that script: reads a memory, and thinks or not
 *
 * KIND is 0 for flat, 1 for deep, or 2 for deep with synapses that keep it from rest. SEARCH is 0
 * or 1, or to time only a part of the thinking, l for the look or s for the look and the settle.
 * Seeds from 100 ride on the duel's floor, from 200 at the slowest speed, and the others pick an
 * arena.
 */
#include "../bench/memory.h"
#include "ai/ai.h"
#include "ai/budget.h"
#include "ai/random.h"
#include "ai/search/marks.h"
#include "ai/search/rivals.h"
#include "features/brains/network/brain.h"
#include "game/catalogue.h"
#include "game/layout.h"
#include "game/match.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2, FIRST_DUEL = 100, FIRST_SLOW_DUEL = 200 };

static uint16_t hash;
static char part;

static void mix(const uint8_t *bytes, uint8_t count)
{
    while (count--)
        hash = (uint16_t)(hash * 33U + *bytes++);
}

static void print_move(void)
{
    mix(glance.measure, MEASURES);
    mix(glance.input, glance.lit);
    (void)printf("tick %u saw %04x", round_ticks, hash);
    mix(neuron_potential, brain.neurons);
    mix(neuron_activity, brain.neurons);
    mix(settle_curve, settle_sweeps);
    mix(brain_values, MOTORS);
    mix(&brain_rounds, 1);
    (void)printf(" thought %04x sweeps %u pick %u move %u\n", hash, settle_sweeps, brain_pick,
                 brain_move);
}

/* A move is held to what it was charged, since the panel may spend all the rest. */
static void record_move(void)
{
    Work budget;

    think_seat = 0;
    rivals_find();
    memory_write();
    budget_for_tick();
    budget = think_budget;
    brain_think(0);
    budget -= think_budget + BRAIN_PANEL_WORK;
    (void)fprintf(stderr, "%lu\n", (unsigned long)budget * CYCLES_PER_WORK);
}

static void play(uint16_t seed, uint8_t recording)
{
    rules.speed = seed >= FIRST_SLOW_DUEL ? SPEED_SLOW : SPEED_NORMAL;
    rules.riders = 2;
    rules.wins = 1;
    rules.layout = (uint8_t)((seed >> 1) % layout_count);
    rules.wide = seed & 1;
    if (seed >= FIRST_DUEL)
        rules.layout = LAYOUT_DUEL;
    ai_level[0] = LEVEL_PERSON; /* so that ai_think() leaves it, and a stick is paid for */
    ai_level[1] = LEVEL_HUNTER;
    match_begin(seed);
    match_begin_round();
    ai_begin_round();
    while (round_outcome == ROUND_RUNNING) {
        marks_wipe(); /* of Hunter's floods */
        if (recording) {
            record_move();
        } else {
            neuron_silenced = round_ticks & 7
                                  ? NO_NEURON
                                  : (uint8_t)((round_ticks >> 3) % (brain.neurons - MOTORS));
            brain_think(0);
            print_move();
        }
        ai_think();
        round_tick();
    }
}

static void make_restless(void)
{
    static uint8_t synapses[MAX_NEURONS * 16];
    uint16_t index;

    random_seed(1);
    for (index = 0; index != sizeof synapses; ++index)
        synapses[index] = random_byte() & 1 ? 15 : 1;
    brain.synapses = synapses;
}

static void think(void)
{
    if (part == '0' || part == '1') {
        brain_think(0);
        return;
    }
    eyes_look();
    if (part == 's')
        settle_run();
}

int main(int argc, char **argv)
{
    if (argc == 2) {
        if (!memory_read())
            return EXIT_FAILURE;
        if (argv[1][0] == 't')
            think();
        return EXIT_SUCCESS;
    }
    if (argc != 5) {
        (void)fputs("usage: duels play|record KIND SEARCH SEED, or duels think|idle\n", stderr);
        return EXIT_USAGE;
    }
    brain = BRAINS[argv[2][0] != '0'];
    if (argv[2][0] == '2')
        make_restless();
    part = argv[3][0];
    brain_searches = part == '1';
    play((uint16_t)strtoul(argv[4], NULL, 10), argv[1][0] == 'r');
    return EXIT_SUCCESS;
}
