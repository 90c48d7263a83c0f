#include "features/gauntlet/gauntlet.h"

#include "features/gauntlet/briefing.h"
#include "features/gauntlet/campaign/progress.h"
#include "features/gauntlet/stages.h"
#include "game/match.h"
#include "play/contest.h"
#include "play/occasion.h"
#include "play/plain.h"
#include "play/result.h"
#include "records/settings.h"
#include "ui/controls.h"
#include "ui/text.h"

enum {
    FIRST_LIVES = 3,
    STAGES_A_LIFE = 3,
    STAGE_POINTS = 100, /* times the stage's number */
    RIVAL_POINTS = 50,  /* for each that crashes into the player's wall */
    LIFE_POINTS = 500,  /* for each that is left at the end */
    MAX_TICK_POINTS = 400
};

static uint8_t number; /* of the stage, from 1 */

void ENTRY(gauntlet_draw_score)(void)
{
    text_at(0, 0);
    text_put(IN_SKY "STAGE" IN_WHITE);
    text_number(number, 3);
    text_put("  " IN_ORANGE);
    text_fill(TILE_RIDERS + WALL_SHAPES + NORTH, pen_x + gauntlet_lives);
    text_fill(TILE_FLOOR, PAGE_LEFT + 19);
    text_put(IN_SKY "SCORE" IN_WHITE);
    text_number(last_run.score, 6);
}

uint8_t ENTRY(gauntlet_is_over)(void)
{
    return !rider_alive[0] || round_outcome != ROUND_RUNNING;
}

static void score_round(void)
{
    uint8_t rival;

    last_run.score += round_ticks < MAX_TICK_POINTS ? round_ticks : MAX_TICK_POINTS;
    for (rival = rules.riders - 1; rival; --rival)
        if (!rider_alive[rival] && rider_hit[rival] == 0)
            last_run.score += RIVAL_POINTS;
}

/* Sets the phrase, and returns the jingle. */
static Tune judge_stage(void)
{
    if (!rider_alive[0]) {
        phrase_begin("YOU CRASHED");
        if (--gauntlet_lives)
            return TUNE_ROUND_DRAWN;
        phrase_begin("GAME OVER");
        return TUNE_GAME_OVER;
    }
    last_run.score += (uint16_t)(number * STAGE_POINTS);
    if (number == STAGE_COUNT) {
        last_run.score += (uint16_t)(gauntlet_lives * (uint16_t)LIFE_POINTS);
        phrase_begin(IN_YELLOW "YOU HAVE RUN THE GAUNTLET");
        return TUNE_MATCH_WON;
    }
    phrase_begin("STAGE CLEAR");
    if (number % (uint8_t)STAGES_A_LIFE == 0) {
        ++gauntlet_lives;
        phrase_add(IN_YELLOW "  EXTRA LIFE");
    }
    return TUNE_ROUND_WON;
}

void ENTRY(gauntlet_play)(void)
{
    uint8_t going_on;

    plain_occasion();
    occasion.draw_score = gauntlet_draw_score;
    occasion.is_over = gauntlet_is_over;
    number = 1;
    gauntlet_lives = FIRST_LIVES;
    last_run.stages = 0;
    last_run.score = 0;
    do {
        number = briefing_show(number);
        match_begin(controls_seed);
        if (!contest_round())
            return;
        score_round();
        progress_count_round(number - 1);
        going_on = result_show(judge_stage());
        last_run.stages += rider_alive[0];
        number += rider_alive[0];
    } while (going_on && gauntlet_lives && number <= STAGE_COUNT);
}
