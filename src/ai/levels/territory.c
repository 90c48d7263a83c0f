#include "ai/levels/territory.h"

#include "ai/ai.h"
#include "ai/champion/senses.h"
#include "ai/levels/evaluate.h"
#include "ai/levels/filler.h"
#include "ai/levels/powers.h"
#include "ai/levels/risk.h"
#include "ai/search/head_on.h"
#include "ai/search/marks.h"
#include "ai/search/rivals.h"
#include "ai/search/voronoi.h"
#include "game/round.h"

enum {
    NEARBY = 10,      /* on a small budget, riders beyond this are left out of the search */
    RECHECK_MASK = 3, /* walls can fall, so a walled-in rider searches every fourth tick */
    SURVEY_MASK = 7,  /* one that meets no rival surveys every eighth tick */
    FIRST_SURVEY = 32
};

#define VORONOI_WORK WORK(5120) /* the search's fixed cost */
#define RIDER_WORK WORK(800)    /* for each rider added to it */
#define LEAST_VORONOI WORK(4800)
#define LEAST_WIDE_VORONOI WORK(25600)

uint8_t territory_apart[MAX_RIDERS];

static uint8_t last_ties[MAX_RIDERS];
static uint8_t open_moves;
static uint8_t reach;     /* riders nearer than this are in the search */
static uint8_t in_danger; /* one is near enough for a head-on */
static Work network_work; /* held back from the search, for Champion's network */

void territory_forget(void)
{
    territory_apart[think_seat] = 0;
    last_ties[think_seat] = 0;
    filler_forget();
    head_on_forget();
}

static uint8_t should_divide(void)
{
    if (open_moves <= 1 || marks_stamp || think_budget < VORONOI_WORK + LEAST_VORONOI)
        return 0;
    if (!territory_apart[think_seat] || !(round_ticks & RECHECK_MASK))
        return 1;
    probe_rider(think_seat);
    return probe_rank() == RANK_CUT;
}

/* A survey is a search with the whole budget, to learn whether the riders are walled apart. */
static uint8_t is_survey(void)
{
    if (territory_apart[think_seat])
        return 1;
    return !last_ties[think_seat] && round_ticks >= FIRST_SURVEY && !(round_ticks & SURVEY_MASK);
}

static void add_riders(void)
{
    uint8_t seat;

    reach = think_budget >= LEAST_WIDE_VORONOI ? RIVAL_NOWHERE : NEARBY;
    if (territory_apart[think_seat] && (round_ticks & RECHECK_MASK))
        reach = 0; /* it searches only to measure the rooms at a fork */
    in_danger = 0;
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        if (rival_distance[seat] <= RISK_REACH)
            in_danger = 1;
        if (rival_distance[seat] < reach) {
            voronoi_add(seat);
            think_spend(RIDER_WORK);
        }
    }
    if (in_danger)
        think_spend(rules.mode == MODE_TURBO ? RISK_WORK : RISK_WORK / 2);
}

static void reserve_for_network(void)
{
    const Work work = open_moves == MOVES ? CHAMPION_WORK(3) : CHAMPION_WORK(2);

    if (ai_level[think_seat] >= LEVEL_MASTER && think_budget >= work + LEAST_VORONOI) {
        network_work = work;
        think_budget -= work;
    }
}

/* The riders are apart if one's cells ran out without meeting the other's. */
static uint8_t is_apart(void)
{
    if (voronoi_ties)
        return 0;
    if (territory_apart[think_seat] || !(voronoi_unfinished & LABEL_OWN))
        return 1;
    return reach == RIVAL_NOWHERE && !(voronoi_unfinished & LABEL_RIVAL);
}

/* A move is cramped if, even with its tied cells, it has under three quarters of the best room. */
static void grade_moves(void)
{
    uint8_t enough = voronoi_best_room[OWN];

    enough -= enough >> 2;
    for (move = 0; move != MOVES; ++move) {
        if (!move_grade[move])
            continue;
        if (move_space() < enough)
            move_grade[move] = GRADE_CRAMPED;
        else if (in_danger && risk_of_move(network_work != 0))
            move_grade[move] = GRADE_RISKY;
    }
    open_moves = moves_keep_best_grade();
}

static void divide_floor(uint8_t survey)
{
    uint8_t apart;

    think_budget -= VORONOI_WORK;
    voronoi_begin();
    add_riders();
    network_work = 0;
    if (!survey)
        reserve_for_network();
    voronoi_run();
    apart = is_apart();
    territory_apart[think_seat] = apart;
    last_ties[think_seat] = voronoi_ties;
    grade_moves();
}

static void fight(void)
{
    if (network_work && open_moves != 1) {
        senses_of_rival();
        moves_select_best(evaluate_for_champion);
    } else {
        moves_select_best(evaluate_for_ace);
    }
}

Intent territory_steer(void)
{
    const uint8_t survey = is_survey();
    Intent invasion = 0;

    head_on_watch();
    open_moves = moves_find_open();
    if (should_divide()) {
        divide_floor(survey);
        if (voronoi_ties || !(survey | territory_apart[think_seat])) {
            filler_forget();
            fight();
            voronoi_end();
            return move_heading;
        }
        think_budget += network_work;
        if (territory_apart[think_seat])
            invasion = powers_invade();
        voronoi_end();
    }
    if (invasion) {
        territory_apart[think_seat] = 0;
        return invasion;
    }
    if (!territory_apart[think_seat])
        filler_forget(); /* a rival may have crossed the plan */
    filler_choose();
    return move_heading;
}
