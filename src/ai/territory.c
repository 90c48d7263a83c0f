#include "ai/territory.h"

#include "ai/ai.h"
#include "ai/filler.h"
#include "ai/marks.h"
#include "ai/nerve.h"
#include "ai/net.h"
#include "ai/powers.h"
#include "ai/random.h"
#include "ai/rivals.h"
#include "ai/sweep.h"
#include "game/round.h"

enum {
    ENDLESS = 255,
    NEARBY = 10,      /* on a small budget, riders beyond this are left out of the sweep */
    RECHECK_MASK = 3, /* walls can fall, so a rider that is apart still sweeps every fourth tick */
    CHASE_WORTH = 6,
    NOISE_MASK = 3,
    OPENING = 6, /* ticks, in which a rider that is still far from its rivals picks freely */
    OPENING_NOISE_MASK = 63
};

#define SWEEP_WORK WORK(6400) /* beside its cells */
#define RIDER_WORK WORK(800)  /* for each rider added to it */
#define LEAST_SWEEP WORK(4800)
#define WIDE_SWEEP WORK(25600)
#define LEAST_JUDGED_SWEEP WORK(9600)
#define SENSE_RIVAL_WORK WORK(2080)
#define JUDGE_WORK WORK(9280) /* for each way */

uint8_t territory_apart[MAX_RIDERS];

static uint8_t open_ways;
static uint8_t in_danger; /* another rider is near enough for a head-on */
static Work kept_back;    /* from the sweep, for Champion to judge its ways with */
static Intent invasion;
static uint8_t space[WAYS]; /* the cells that a way could lead to, or ENDLESS */

static const uint8_t WAY_LABEL[WAYS] = {1, 2, 4};

void territory_forget(void)
{
    territory_apart[think_seat] = 0;
    filler_forget();
    nerve_forget();
}

static void add_riders(void)
{
    const uint8_t reach = think_budget >= WIDE_SWEEP ? RIVAL_NOWHERE : NEARBY;
    uint8_t seat;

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

static void measure_space(void)
{
    uint16_t cells = sweep_room[way];
    uint8_t most = ENDLESS;

    cells += sweep_tied[way];
    if (cells < ENDLESS && !(sweep_unfinished & WAY_LABEL[way]))
        most = (uint8_t)cells;
    space[way] = most;
}

/* A way is cramped if, even with its ties, it has under three quarters of the best room. */
static void grade_ways(void)
{
    uint8_t enough = sweep_best_room[OWN];

    enough -= enough >> 2;
    for (way = 0; way != WAYS; ++way) {
        if (!way_grade[way])
            continue;
        measure_space();
        if (space[way] < enough) {
            way_grade[way] = GRADE_CRAMPED;
            filler_forget();
        } else if (in_danger && nerve_fears_way(kept_back != 0)) {
            way_grade[way] = GRADE_RISKY;
        }
    }
    open_ways = ways_narrow();
}

static uint8_t noise(void)
{
    if (round_ticks < OPENING && rival_distance[rival_seat] > NEARBY)
        return random_byte() & OPENING_NOISE_MASK;
    return random_byte() & NOISE_MASK;
}

/* The cells that the way keeps in reach, most of all if they go on; then the chase, then hugging.
 */
static uint16_t ace_worth(void)
{
    uint16_t worth = sweep_tied[way];

    worth += sweep_room[way];
    worth <<= 1;
    worth += space[way];
    worth <<= 2;
    worth += way_rank[way];
    ++worth;
    if (rival_toward[way_heading] > RIVAL_LEVEL)
        worth += CHASE_WORTH;
    worth += noise();
    return worth;
}

static uint16_t champion_worth(void)
{
    uint16_t worth;

    senses_of_way();
    worth = net_judge();
    worth += noise();
    return worth;
}

/* What Champion must keep back from the sweep to judge its ways, or 0 if it cannot afford to. */
static Work judging_work(void)
{
    const Work work =
        open_ways == WAYS ? SENSE_RIVAL_WORK + 3 * JUDGE_WORK : SENSE_RIVAL_WORK + 2 * JUDGE_WORK;

    if (ai_level[think_seat] != LEVEL_CHAMPION || think_budget < work + LEAST_JUDGED_SWEEP)
        return 0;
    return work;
}

/* Takes a way in hand and returns 1, unless the sweep finds the rider apart. */
static uint8_t fight(void)
{
    uint8_t apart;

    think_budget -= SWEEP_WORK;
    sweep_begin();
    add_riders();
    kept_back = judging_work();
    think_budget -= kept_back;
    sweep_run();
    apart = !sweep_ties && !(sweep_unfinished & LABEL_OWN);
    grade_ways();
    if (apart) {
        think_budget += kept_back;
        invasion = powers_invade();
    } else {
        filler_forget();
        if (kept_back && open_ways != 1) {
            senses_of_rival();
            ways_choose(champion_worth);
        } else {
            ways_choose(ace_worth);
        }
    }
    sweep_end();
    territory_apart[think_seat] = apart;
    return !apart;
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

Intent territory_steer(void)
{
    nerve_watch();
    open_ways = ways_look();
    invasion = 0;
    if (should_sweep() && fight())
        return way_heading;
    if (invasion)
        return invasion;
    filler_choose();
    return way_heading;
}
