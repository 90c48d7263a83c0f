#include "features/gauntlet/gauntlet.h"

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

typedef struct {
    const char *arena; /* the open floor stands in for one that has been taken out of the build */
    Mode mode;
    Speed speed;
    Level level;
    uint8_t rivals;
} Stage;

static const Stage STAGES[] = {{"OPEN", MODE_CLASSIC, SPEED_SLOW, LEVEL_ROOKIE, 1},
                               {"PILLARS", MODE_CLASSIC, SPEED_EASY, LEVEL_ROOKIE, 2},
                               {"CROSS", MODE_CLASSIC, SPEED_EASY, LEVEL_ROOKIE, 3},
                               {"OPEN", MODE_CLASSIC, SPEED_EASY, LEVEL_HUNTER, 1},
                               {"LANES", MODE_TURBO, SPEED_EASY, LEVEL_HUNTER, 1},
                               {"DIAMOND", MODE_CLASSIC, SPEED_NORMAL, LEVEL_HUNTER, 2},
                               {"ROOMS", MODE_CLASSIC, SPEED_NORMAL, LEVEL_HUNTER, 3},
                               {"PILLARS", MODE_CLASSIC, SPEED_NORMAL, LEVEL_ACE, 1},
                               {"RINGS", MODE_TURBO, SPEED_NORMAL, LEVEL_ACE, 2},
                               {"COMB", MODE_CLASSIC, SPEED_FAST, LEVEL_ACE, 3},
                               {"MAZE", MODE_CLASSIC, SPEED_FAST, LEVEL_CHAMPION, 1},
                               {"OPEN", MODE_CLASSIC, SPEED_FAST, LEVEL_CHAMPION, 1}};

enum { STAGE_COUNT = sizeof STAGES / sizeof *STAGES };

static Stage stage;
static uint8_t cleared;
static uint8_t lives;
static uint16_t score;

void ENTRY(gauntlet_draw_score)(void)
{
    text_at(0, 0);
    text_put(IN_SKY "STAGE" IN_WHITE);
    text_number(cleared + 1U, 3);
    text_put("  " IN_ORANGE);
    text_fill(TILE_RIDERS + WALL_SHAPES + NORTH, pen_x + lives);
    text_fill(TILE_FLOOR, PAGE_LEFT + 19);
    text_put(IN_SKY "SCORE" IN_WHITE);
    text_number(score, 6);
}

uint8_t ENTRY(gauntlet_is_over)(void)
{
    return !rider_alive[0] || round_outcome != ROUND_RUNNING;
}

static void set_stage(void)
{
    uint8_t count;

    memcpy(&stage, &STAGES[cleared], sizeof stage);
    settings_make_rules();
    rules.mode = stage.mode;
    rules.speed = stage.speed;
    for (count = catalogue_count() - 1; count; --count) {
        catalogue_read_name(count);
        if (strcmp(catalogue_name, stage.arena) == 0)
            rules.layout = count;
    }
    seats_clear();
    seats_add_person(leading_pad);
    for (count = stage.rivals; count; --count)
        seats_add_computer(stage.level);
}

static void show_fact(uint8_t row, const char *label, const char *value)
{
    text_at(6, row);
    pen_ink = INK_SKY;
    text_put(label);
    pen_x = PAGE_LEFT + 15;
    pen_ink = INK_WHITE;
    text_put(value);
}

static void brief(void)
{
    phrase_begin("STAGE ");
    phrase_add_number(cleared + 1U);
    phrase_add(" OF ");
    phrase_add_number(STAGE_COUNT);
    page_begin(phrase);
    phrase_begin("");
    phrase_add_number(stage.rivals);
    phrase_add(" X ");
    phrase_add(text_line(LEVEL_NAMES, stage.level));
    show_fact(5, "RIVALS", phrase);
    catalogue_read_name(rules.layout);
    show_fact(7, "ARENA", catalogue_name);
    show_fact(9, "SPEED", text_line(SPEED_NAMES, stage.speed));
    show_fact(11, "LIVES", "");
    text_number(lives, 1);
    if (stage.mode == MODE_TURBO)
        text_centred(14,
                     IN_YELLOW "TURBO\n\n" IN_SKY "HOLD FIRE TO BOOST\nFIRE AND BACK TO TELEPORT");
    page_await("RIDE");
}

static void score_round(void)
{
    uint8_t rival;

    score += round_ticks < MAX_TICK_POINTS ? round_ticks : MAX_TICK_POINTS;
    for (rival = 1; rival != rules.riders; ++rival)
        if (!rider_alive[rival] && rider_hit[rival] == 0)
            score += RIVAL_POINTS;
}

/* Sets the phrase, and returns the jingle. */
static Tune judge_stage(void)
{
    const uint8_t number = cleared + 1;

    if (!rider_alive[0]) {
        --lives;
        phrase_begin(lives ? "YOU CRASHED" : "GAME OVER");
        return lives ? TUNE_ROUND_DRAWN : TUNE_GAME_OVER;
    }
    score += (uint16_t)(number * STAGE_POINTS);
    if (number == STAGE_COUNT) {
        score += (uint16_t)(lives * (uint16_t)LIFE_POINTS);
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
    cleared = 0;
    lives = FIRST_LIVES;
    score = 0;
    while (going_on && lives && cleared != STAGE_COUNT) {
        set_stage();
        brief();
        match_begin(controls_seed);
        if (!contest_round())
            break;
        score_round();
        going_on = result_show(judge_stage());
        cleared += rider_alive[0];
    }
    last_run.score = score;
    last_run.stages = cleared;
}
