#include "ai/ai.h"

#include "ai/budget.h"
#include "ai/fading.h"
#include "ai/marks.h"
#include "ai/powers.h"
#include "ai/random.h"
#include "ai/rivals.h"
#include "ai/territory.h"
#include "game/match.h"

/*
 * Rookies think first, since they leave most of their share to the others, and Hunters last, since
 * their floods leave marks that a sweep cannot work on.
 */
enum { TURN_ROOKIE, TURN_SWEEPER, TURN_HUNTER, TURNS };
static const uint8_t TURN_OF[LEVELS] = {TURN_ROOKIE, TURN_HUNTER, TURN_SWEEPER, TURN_SWEEPER};

#define TICK_WORK WORK(1600)  /* to find out who thinks */
#define SHARE_WORK WORK(1280) /* to give one of them its share */
#define ROOKIE_WORK WORK(2080)
#define RIVALS_WORK WORK(1920)
#define STEER_WORK WORK(5120) /* the least that any other level needs */
#define WIPE_WORK WORK(12800)

Level ai_level[MAX_RIDERS];
uint8_t ai_reserve;

static uint8_t turn_of_seat[MAX_RIDERS];
static uint8_t turn;
static uint8_t thinkers, sweepers;

void ai_begin_round(void)
{
    random_seed((uint16_t)(match_seed + match_rounds * 257U));
    marks_wipe();
    for (think_seat = 0; think_seat != MAX_RIDERS; ++think_seat)
        territory_forget();
}

static void count_thinkers(void)
{
    Level level;

    thinkers = 0;
    sweepers = 0;
    for (think_seat = 0; think_seat != MAX_RIDERS; ++think_seat) {
        level = ai_level[think_seat];
        turn = TURNS;
        if (rider_alive[think_seat] && level != LEVEL_PERSON) {
            turn = TURN_OF[level];
            ++thinkers;
            think_spend(SHARE_WORK);
        }
        if (turn == TURN_SWEEPER)
            ++sweepers;
        turn_of_seat[think_seat] = turn;
    }
}

/* A wipe waits for a tick that can spare it, for as long as the floods have stamps left. */
static void tend_marks(void)
{
    if (!marks_stamp || (!sweepers && marks_stamp < MARKS_LAST_STAMP / 2))
        return;
    if (think_budget < 3 * WIPE_WORK && marks_stamp <= MARKS_LAST_STAMP - WAYS * MAX_RIDERS)
        return;
    marks_wipe();
    think_spend(WIPE_WORK);
}

static Intent steer(void)
{
    Intent intent;

    if (turn == TURN_ROOKIE)
        return rookie_steer();
    if (rules.mode == MODE_CHIP && think_budget >= 2 * FADING_WORK) {
        think_budget -= FADING_WORK;
        fading_open();
    }
    if (turn == TURN_SWEEPER) {
        intent = territory_steer();
    } else {
        think_budget += STEER_WORK;
        intent = hunter_steer();
        think_budget = 0;
    }
    fading_close();
    return intent;
}

/* On a tick too busy for anything more, every level swerves as Rookie does. */
static Intent think(void)
{
    Intent intent;

    if (!think_afford(turn == TURN_ROOKIE ? RIVALS_WORK + ROOKIE_WORK : RIVALS_WORK + STEER_WORK)) {
        think_spend(ROOKIE_WORK);
        return rookie_steer();
    }
    rivals_find();
    if (rules.mode != MODE_TURBO || !think_afford(BOOST_WORK))
        return steer();
    intent = powers_escape();
    if (intent)
        return intent;
    intent = steer();
    if (intent < HEADINGS)
        intent |= powers_boost(intent);
    return intent;
}

/* What one rider leaves goes to the rest, so the seats take turns at being first. */
void ai_think(void)
{
    Work pool;
    Intent intent;
    uint8_t seats;

    budget_for_tick();
    think_spend(TICK_WORK);
    count_thinkers();
    tend_marks();
    pool = think_budget;
    think_seat = (uint8_t)round_ticks;
    for (turn = 0; thinkers; ++turn) {
        for (seats = MAX_RIDERS; seats; --seats) {
            ++think_seat;
            think_seat &= MAX_RIDERS - 1;
            if (turn_of_seat[think_seat] != turn)
                continue;
            think_budget = thinkers == 1 ? pool : pool / thinkers;
            pool -= think_budget;
            intent = think();
            rider_intent[think_seat] = intent;
            pool += think_budget;
            --thinkers;
        }
    }
}
