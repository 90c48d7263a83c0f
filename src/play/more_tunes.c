#include "play/more_tunes.h"

#include "cues.h"
#include "game/match.h"

static Tune tune;

/* A match of one round has nothing to build up to. */
static uint8_t is_match_point(void)
{
    uint8_t seat;
    uint8_t wins;

    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        wins = match_wins[seat];
        if (wins && ++wins == rules.wins)
            return 1;
    }
    return 0;
}

uint8_t ENTRY(more_tunes_choose)(void)
{
    if (!round_ticks) {
        if (is_match_point())
            tune = TUNE_MATCH_POINT;
        else if (tune == TUNE_RIDE)
            tune = TUNE_CHASE;
        else
            tune = TUNE_RIDE;
    }
    return tune - TUNE_RIDE;
}
