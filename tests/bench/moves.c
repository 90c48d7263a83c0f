/*
 * sim65 counts only the cycles of a whole run, so each move gets a run of its own:
 *
 *   moves record [NAME=NUMBER]...  plays the match that settings.h describes. Before each tick it
 *                                  writes its memory to stdout, and the tick's budget to stderr
 *   moves think                    reads one such memory, and thinks once
 *   moves idle                     does all that but the thinking
 */
#include "../sim/person.h"
#include "../sim/settings.h"
#include "ai/ai.h"
#include "ai/budget.h"
#include "ai/think.h"
#include "game/grid.h"
#include "game/match.h"
#include "memory.h"

#include <stdio.h>

static void record_round(void)
{
    match_begin_round();
    ai_begin_round();
    while (round_outcome == ROUND_RUNNING && round_ticks != settings_ticks) {
        budget_for_tick();
        (void)fprintf(stderr, "%lu\n", (unsigned long)think_budget * CYCLES_PER_WORK);
        memory_write();
        ai_think();
        person_steer();
        round_tick();
    }
    match_score_round();
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        (void)fputs("usage: moves record|think|idle\n", stderr);
        return 2;
    }
    if (argv[1][0] != 'r') {
        if (!memory_read())
            return 1;
        if (argv[1][0] == 't')
            ai_think();
        return 0;
    }
    settings_read(argc - 1, argv + 1);
    person_seed(settings_seed);
    match_begin(settings_seed);
    while (match_winner == ROUND_RUNNING && match_rounds != settings_rounds)
        record_round();
    return 0;
}
