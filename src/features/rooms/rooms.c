#include "features/rooms/rooms.h"

#include "ai/ai.h"
#include "ai/budget.h"
#include "features/rooms/plan.h"
#include "features/rooms/sizes.h"
#include "features/rooms/survey.h"
#include "features/rooms/verdict.h"
#include "game/wrecks.h"
#include "ui/controls.h"

#include <string.h>

enum { DRAFTING, RESTING, READY, SURVEYING, DIMMING };
enum { REST_TICKS = 3, VERDICT_TENTHS = 8 };

/* More would fill a port's queue of tiles, which makes the game wait for a frame. */
#define MOST_WORK WORK(24000)
#define TICK_WORK WORK(2400)
#define CHANGE_WORK WORK(192)
#define ROW_WORK WORK(5600)
#define STEP_WORK WORK(400)
#define VERDICT_WORK WORK(4000) /* and to look for light to put out */

static uint8_t stage;
static uint8_t count;      /* of the rows to draft, or the ticks to rest */
static uint8_t next_light; /* for the next survey: none, unless the last found the riders apart */
static uint8_t may_call;
static Outcome verdict;

static void begin_round(void)
{
    memset(plan_floor, 0, sizeof plan_floor);
    memset(plan_lit, 0, sizeof plan_lit);
    stage = DRAFTING;
    count = arena_height;
    next_light = LIGHT_NONE;
    sizes_bar = BAR_SCORE;
    sizes_want(BAR_SCORE);
    budget_owed = 0;
}

static void begin_survey(void)
{
    stage = SURVEYING;
    survey_begin(EVERY_SEAT);
    may_call = verdict_is_possible();
    plan_light = next_light;
    if (next_light)
        next_light = LIGHT_DARK_CELLS;
}

static void draft_row(void)
{
    grid_y = count;
    for (grid_x = arena_width; grid_x; --grid_x)
        plan_note();
    budget_owed += ROW_WORK;
    if (!--count)
        stage = READY;
}

static void rest(void)
{
    stage = RESTING;
    count = REST_TICKS;
}

/* Something has been drawn over the floor. */
static void spoil_light(void)
{
    if (next_light)
        next_light = LIGHT_ALL;
}

static void survey_on(void)
{
    const Finding finding = survey_step();

    if (finding == SURVEY_UNFINISHED)
        return;
    sizes_want(finding == SURVEY_APART);
    stage = DIMMING;
    if (finding == SURVEY_TOGETHER) {
        next_light = LIGHT_NONE;
        if (plan_light)
            memset(plan_unreached, UINT8_MAX, sizeof plan_unreached);
        else
            rest();
        return;
    }
    if (!next_light)
        next_light = LIGHT_ALL;
    if (may_call && verdict_has_lead()) {
        verdict = verdict_confirm();
        stage = READY;
    }
    plan_owe(VERDICT_WORK);
}

/* Does the next small job. Returns 0 if there is none. */
static uint8_t work(void)
{
    plan_owe(STEP_WORK);
    if (sizes_draw())
        return 1;
    if (stage == RESTING)
        return 0;
    if (stage == DRAFTING)
        draft_row();
    else if (stage == READY)
        begin_survey();
    else if (stage == SURVEYING)
        survey_on();
    else if (plan_dim())
        return 1;
    else if (next_light == LIGHT_ALL)
        stage = READY;
    else
        rest();
    return 1;
}

static uint8_t has_computer(void)
{
    uint8_t seat = rules.riders;

    while (seat--)
        if (ai_level[seat] != LEVEL_PERSON)
            return 1;
    return 0;
}

/* It takes a quarter of the tick's budget, or half if nobody else needs it. */
static void follow_tick(void)
{
    uint8_t change;

    budget_for_tick();
    think_budget >>= 1;
    if (has_computer())
        think_budget >>= 1;
    if (think_budget > MOST_WORK)
        think_budget = MOST_WORK;
    plan_owe(TICK_WORK);
    for (change = grid_changes; change;) {
        --change;
        grid_x = grid_change_x[change];
        grid_y = grid_change_y[change];
        plan_note();
        plan_owe(CHANGE_WORK);
    }
    if (memchr(wreck_age, WRECK_FRESH, sizeof wreck_age))
        spoil_light();
    if (round_crashes)
        may_call = 0;
    if (stage == RESTING && !--count)
        stage = READY;
    while (verdict == ROUND_RUNNING && budget_owed < think_budget && work()) {
    }
    video_show();
}

/* The riders have stopped, so it takes as long as it takes. */
static void show_verdict(void)
{
    if (stage != DRAFTING)
        stage = READY;
    while (work()) {
        may_call = 0;
        video_show();
    }
    if (next_light)
        controls_await(ANY_BUTTON, VERDICT_TENTHS);
}

Outcome ENTRY(rooms_follow)(RoundEvent event)
{
    verdict = ROUND_RUNNING;
    switch (event) {
    case ROUND_BEGINS:
        begin_round();
        break;
    case ROUND_GOES_ON:
        follow_tick();
        break;
    case ROUND_RESUMES:
        spoil_light();
        break;
    case ROUND_IS_AWARDED:
        show_verdict();
        break;
    default:
        sizes_want(BAR_SCORE);
        while (sizes_draw()) {
        }
        break;
    }
    return verdict;
}
