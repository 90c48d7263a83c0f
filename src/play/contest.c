#include "play/contest.h"

#include "game/match.h"
#include "play/play.h"
#include "play/result.h"
#include "play/summary.h"
#include "records/rounds.h"
#include "records/saving.h"
#include "ui/controls.h"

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

void ENTRY(contest_run)(void)
{
    while (contest_match()) {
        summary_draw();
        saving_save();
        if (!summary_offer_rematch())
            return;
    }
}
