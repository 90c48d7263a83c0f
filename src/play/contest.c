#include "play/contest.h"

#include "game/layout.h"
#include "game/match.h"
#include "play/result.h"
#include "play/seats.h"
#include "play/summary.h"
#include "records/settings.h"
#include "ui/controls.h"

#include <string.h>

enum { DEMO_WINS = 2 };

/* Returns 0 if it was quit. */
static uint8_t play_match(void)
{
    match_begin(controls_seed);
    do {
        if (!play_round())
            return 0;
        match_score_round();
        records_count_round();
        result_phrase();
        if (!result_show(result_jingle()))
            return 0;
    } while (match_winner == ROUND_RUNNING);
    return 1;
}

void contest_run(Occasion kind)
{
    occasion = kind;
    while (play_match() && summary_show()) {
    }
}

void contest_play(void)
{
    settings_make_rules();
    seats_fill();
    contest_run(OCCASION_MATCH);
}

void contest_demo(void)
{
    static uint8_t shown;
    Level level;

    occasion = OCCASION_DEMO;
    memset(&rules, 0, sizeof rules);
    rules.mode = shown & 1 ? MODE_TURBO : MODE_CLASSIC;
    rules.speed = SPEED_FAST;
    rules.wins = DEMO_WINS;
    rules.layout = shown % layout_count;
    rules.wide = FITS_WIDE;
    ++shown;
    seats_clear();
    for (level = LEVELS - MAX_RIDERS; level != LEVELS; ++level)
        seats_add_computer(level);
    play_match();
}
