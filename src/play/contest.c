#include "play/contest.h"

#include "game/match.h"
#include "play/play.h"
#include "play/result.h"
#include "play/summary.h"
#include "records/rounds.h"
#include "ui/controls.h"

enum { LEFT_ALONE_TENTHS = 100 };

uint8_t ENTRY(contest_round)(void)
{
    if (!play_round())
        return 0;
    match_score_round();
    records_count_round();
    return 1;
}

uint8_t contest_play_out(void)
{
    do {
        if (!contest_round())
            return 0;
        result_phrase();
        if (!result_show(result_jingle()))
            return 0;
    } while (match_winner == ROUND_RUNNING);
    return 1;
}

uint8_t ENTRY(contest_match)(void)
{
    match_begin(controls_seed);
    return contest_play_out();
}

/* A save can take seconds, so none comes before a rematch. The lobby saves when it is back. */
void ENTRY(contest_run)(void)
{
    while (contest_match()) {
        summary_draw();
        if (!summary_offer_rematch(LEFT_ALONE_TENTHS))
            return;
    }
}
