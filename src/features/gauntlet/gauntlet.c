#include "features/gauntlet/gauntlet.h"

#include "features/gauntlet/stages.h"
#include "game/catalogue.h"
#include "game/match.h"
#include "play/contest.h"
#include "play/occasion.h"
#include "play/plain.h"
#include "play/result.h"
#include "play/seats.h"
#include "records/settings.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"

#include <string.h>

enum {
    FIRST_LIVES = 3,
    STAGES_A_LIFE = 3,
    STAGE_POINTS = 100, /* times the stage's number */
    RIVAL_POINTS = 50,  /* for each that crashes into the player's wall */
    LIFE_POINTS = 500,  /* for each that is left at the end */
    MAX_TICK_POINTS = 400
};

static Stage stage;
static uint8_t lives;

void ENTRY(gauntlet_draw_score)(void)
{
    text_at(0, 0);
    text_put(IN_SKY "STAGE" IN_WHITE);
    text_number(last_run.stages + 1U, 3);
    text_put("  " IN_ORANGE);
    text_fill(TILE_RIDERS + WALL_SHAPES + NORTH, pen_x + lives);
    text_fill(TILE_FLOOR, PAGE_LEFT + 19);
    text_put(IN_SKY "SCORE" IN_WHITE);
    text_number(last_run.score, 6);
}

uint8_t ENTRY(gauntlet_is_over)(void)
{
    return !rider_alive[0] || round_outcome != ROUND_RUNNING;
}

static void set_stage(void)
{
    uint8_t count;

    memcpy(&stage, &STAGES[last_run.stages], sizeof stage);
    settings_make_rules();
    rules.mode = stage.mode;
    rules.speed = stage.speed;
    rules.layout = catalogue_find(stage.arena);
    seats_clear();
    seats_add_person(leading_pad);
    for (count = stage.rivals; count; --count)
        seats_add_computer(stage.level);
}

/* Writes a label, and leaves the pen where its value goes. */
static void begin_fact(const char *label)
{
    pen_x = PAGE_LEFT + 6;
    pen_y += 2;
    pen_ink = INK_SKY;
    text_put(label);
    pen_x = PAGE_LEFT + 15;
    pen_ink = INK_WHITE;
}

static void brief(void)
{
    phrase_begin("STAGE ");
    phrase_add_number(last_run.stages + 1U);
    phrase_add(" OF 12");
    page_begin(phrase);
    pen_y += 2;
    begin_fact("RIVALS");
    video_put((Tile)('0' + stage.rivals));
    text_put(" X ");
    text_put(text_line(LEVEL_NAMES, stage.level));
    begin_fact("ARENA");
    catalogue_read_name(rules.layout);
    text_put(catalogue_name);
    begin_fact("SPEED");
    text_put(text_line(SPEED_NAMES, stage.speed));
    begin_fact("LIVES");
    video_put((Tile)('0' + lives));
    if (stage.mode == MODE_TURBO)
        text_centred(14,
                     IN_YELLOW "TURBO\n\n" IN_SKY "HOLD FIRE TO BOOST\nFIRE AND BACK TO TELEPORT");
    page_await("RIDE");
}

static void score_round(void)
{
    uint8_t rival;

    last_run.score += round_ticks < MAX_TICK_POINTS ? round_ticks : MAX_TICK_POINTS;
    for (rival = stage.rivals; rival; --rival)
        if (!rider_alive[rival] && rider_hit[rival] == 0)
            last_run.score += RIVAL_POINTS;
}

/* Sets the phrase, and returns the jingle. */
static Tune judge_stage(void)
{
    const uint8_t number = last_run.stages + 1;

    if (!rider_alive[0]) {
        phrase_begin("YOU CRASHED");
        if (--lives)
            return TUNE_ROUND_DRAWN;
        phrase_begin("GAME OVER");
        return TUNE_GAME_OVER;
    }
    last_run.score += (uint16_t)(number * STAGE_POINTS);
    if (number == STAGE_COUNT) {
        last_run.score += (uint16_t)(lives * (uint16_t)LIFE_POINTS);
        phrase_begin(IN_YELLOW "YOU HAVE RUN THE GAUNTLET");
        return TUNE_MATCH_WON;
    }
    phrase_begin("STAGE CLEAR");
    if (number % (uint8_t)STAGES_A_LIFE == 0) {
        ++lives;
        phrase_add(IN_YELLOW "  EXTRA LIFE");
    }
    return TUNE_ROUND_WON;
}

void ENTRY(gauntlet_play)(void)
{
    uint8_t going_on = 1;

    plain_occasion();
    occasion.draw_score = gauntlet_draw_score;
    occasion.is_over = gauntlet_is_over;
    last_run.stages = 0;
    lives = FIRST_LIVES;
    last_run.score = 0;
    while (going_on && lives && last_run.stages != STAGE_COUNT) {
        set_stage();
        brief();
        match_begin(controls_seed);
        if (!contest_round())
            break;
        score_round();
        going_on = result_show(judge_stage());
        last_run.stages += rider_alive[0];
    }
}
