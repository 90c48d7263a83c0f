#include "ai/levels/territory.h"

#include "ai/ai.h"
#include "ai/champion/senses.h"
#include "ai/levels/filler.h"
#include "ai/levels/powers.h"
#include "ai/levels/worth.h"
#include "ai/search/marks.h"
#include "ai/search/nerve.h"
#include "ai/search/rivals.h"
#include "ai/search/sweep.h"
#include "game/round.h"

enum {
    NEARBY = 10,      /* on a small budget, riders beyond this are left out of the sweep */
    RECHECK_MASK = 3, /* walls can fall, so a rider that is apart still sweeps every fourth tick */
    SURVEY_MASK = 7,  /* one that has lost sight of its rivals looks farther every eighth */
    FIRST_SURVEY = 32
};

#define SWEEP_WORK WORK(6400) /* beside its cells */
#define RIDER_WORK WORK(800)  /* for each rider added to it */
#define LEAST_SWEEP WORK(4800)
#define LEAST_JUDGED_SWEEP WORK(9600)
#define LEAST_WIDE_SWEEP WORK(25600)

uint8_t territory_apart[MAX_RIDERS];

static uint8_t last_ties[MAX_RIDERS];
static uint8_t open_ways;
static uint8_t reach;     /* riders nearer than this are in the sweep */
static uint8_t in_danger; /* one is near enough for a head-on */
static Work kept_back;    /* from the sweep, for Champion to judge its ways with */

void territory_forget(void)
{
    territory_apart[think_seat] = 0;
    last_ties[think_seat] = 0;
    filler_forget();
    nerve_forget();
}

static uint8_t should_sweep(void)
{
    if (open_ways <= 1 || marks_stamp || think_budget < SWEEP_WORK + LEAST_SWEEP)
        return 0;
    if (!territory_apart[think_seat] || !(round_ticks & RECHECK_MASK))
        return 1;
    probe_rider(think_seat);
    return probe_rank() == RANK_CUT;
}

/* A survey gives the sweep the whole budget, to learn whether the riders are walled apart. */
static uint8_t is_survey(void)
{
    if (territory_apart[think_seat])
        return 1;
    return !last_ties[think_seat] && round_ticks >= FIRST_SURVEY && !(round_ticks & SURVEY_MASK);
}

static void add_riders(void)
{
    uint8_t seat;

    reach = think_budget >= LEAST_WIDE_SWEEP ? RIVAL_NOWHERE : NEARBY;
    if (territory_apart[think_seat] && (round_ticks & RECHECK_MASK))
        reach = 0; /* it sweeps only to measure a fork */
    in_danger = 0;
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        if (rival_distance[seat] <= NERVE_RANGE)
            in_danger = 1;
        if (rival_distance[seat] < reach) {
            sweep_add(seat);
            think_spend(RIDER_WORK);
        }
    }
    if (in_danger)
        think_spend(rules.mode == MODE_TURBO ? NERVE_WORK : NERVE_WORK / 2);
}

static void keep_back_for_judging(void)
{
    const Work work = open_ways == WAYS ? CHAMPION_WORK(3) : CHAMPION_WORK(2);

    if (ai_level[think_seat] == LEVEL_CHAMPION && think_budget >= work + LEAST_JUDGED_SWEEP) {
        kept_back = work;
        think_budget -= work;
    }
}

/* Riders are apart once either side's cells have run out without meeting the other's. */
static uint8_t is_apart(void)
{
    if (sweep_ties)
        return 0;
    if (territory_apart[think_seat] || !(sweep_unfinished & LABEL_OWN))
        return 1;
    return reach == RIVAL_NOWHERE && !(sweep_unfinished & LABEL_RIVAL);
}

/* A way is cramped if, even with its ties, it has under three quarters of the best room. */
static void grade_ways(void)
{
    uint8_t enough = sweep_best_room[OWN];

    enough -= enough >> 2;
    for (way = 0; way != WAYS; ++way) {
        if (!way_grade[way])
            continue;
        if (worth_space() < enough)
            way_grade[way] = GRADE_CRAMPED;
        else if (in_danger && nerve_fears_way(kept_back != 0))
            way_grade[way] = GRADE_RISKY;
    }
    open_ways = ways_narrow();
}

static void sweep(uint8_t survey)
{
    uint8_t apart;

    think_budget -= SWEEP_WORK;
    sweep_begin();
    add_riders();
    kept_back = 0;
    if (!survey)
        keep_back_for_judging();
    sweep_run();
    apart = is_apart();
    territory_apart[think_seat] = apart;
    last_ties[think_seat] = sweep_ties;
    grade_ways();
}

static void fight(void)
{
    if (kept_back && open_ways != 1) {
        senses_of_rival();
        ways_choose(worth_to_champion);
    } else {
        ways_choose(worth_to_ace);
    }
}

Intent territory_steer(void)
{
    const uint8_t survey = is_survey();
    Intent invasion = 0;

    nerve_watch();
    open_ways = ways_look();
    if (should_sweep()) {
        sweep(survey);
        if (sweep_ties || !(survey | territory_apart[think_seat])) {
            filler_forget();
            fight();
            sweep_end();
            return way_heading;
        }
        think_budget += kept_back;
        if (territory_apart[think_seat])
            invasion = powers_invade();
        sweep_end();
    }
    if (invasion) {
        territory_apart[think_seat] = 0;
        return invasion;
    }
    if (!territory_apart[think_seat])
        filler_forget(); /* a rival may have crossed the plan */
    filler_choose();
    return way_heading;
}
