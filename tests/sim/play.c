/*
 * play [NAME=NUMBER]...: plays the match that settings.h describes, and prints the line of state.h
 * at the start of each round and after every tick.
 */
#include "ai/ai.h"
#include "game/match.h"
#include "game/recording.h"
#include "person.h"
#include "settings.h"
#include "state.h"

static void play_round(void)
{
    match_begin_round();
    ai_begin_round();
    state_print();
    while (round_outcome == ROUND_RUNNING && round_ticks != settings_ticks) {
        ai_think();
        person_steer();
        recording_keep();
        if (round_ticks < RECORDING_TICKS)
            recording_recall();
        round_tick();
        state_print();
    }
    match_score_round();
}

int main(int argc, char **argv)
{
    settings_read(argc, argv);
    person_seed(settings_seed);
    match_begin(settings_seed);
    while (match_winner == ROUND_RUNNING && match_rounds != settings_rounds)
        play_round();
    return 0;
}
