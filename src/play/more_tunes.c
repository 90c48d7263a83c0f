#include "play/more_tunes.h"

#include "cues.h"
#include "game/points.h"
#include "game/round.h"

static Tune tune;

uint8_t ENTRY(more_tunes_choose)(void)
{
    if (!round_ticks) {
        if (points_is_match_point())
            tune = TUNE_MATCH_POINT;
        else if (tune == TUNE_RIDE)
            tune = TUNE_CHASE;
        else
            tune = TUNE_RIDE;
    }
    return tune - TUNE_RIDE;
}
