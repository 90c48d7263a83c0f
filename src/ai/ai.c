#include "ai/ai.h"

#include "ai/budget.h"
#include "ai/levels/chip_tails.h"
#include "ai/levels/powers.h"
#include "ai/levels/territory.h"
#include "ai/random.h"
#include "ai/search/marks.h"
#include "ai/search/rivals.h"
#include "ai/shares.h"
#include "ai/stalemate.h"
#include "game/match.h"
#include "game/mode.h"

/*
 * The order of thinking. Rookies go first, since they leave most of their budget to the others.
 * Hunters go last, since their floods leave stamps in the marks, which the Voronoi search needs
 * clear.
 */
enum { TURN_ROOKIE, TURN_TERRITORY, TURN_HUNTER, TURNS };
static const uint8_t TURN_OF[LEVELS] = {TURN_ROOKIE,    TURN_HUNTER,    TURN_TERRITORY,
                                        TURN_TERRITORY, TURN_TERRITORY, TURN_TERRITORY};

#define TICK_WORK WORK(3400) /* to set the budget, list who thinks, and pay one rider */
#define ROOKIE_WORK WORK(2080)
#define RIVALS_WORK WORK(2080)

Level ai_level[MAX_RIDERS];
uint8_t ai_reserve;

static uint8_t turn_of_seat[MAX_RIDERS];
static uint8_t turn;
static uint8_t territory_riders;
static uint8_t last_gap[MAX_RIDERS]; /* to the nearest rival */

void ENTRY(ai_begin_round)(void)
{
    random_seed((uint16_t)(match_seed + match_rounds * 257U));
    marks_wipe();
    for (think_seat = 0; think_seat != MAX_RIDERS; ++think_seat) {
        territory_forget();
        last_gap[think_seat] = RIVAL_NOWHERE;
    }
}

static void enter_claims(void)
{
    Level level;

    territory_riders = 0;
    for (think_seat = 0; think_seat != MAX_RIDERS; ++think_seat) {
        level = ai_level[think_seat];
        turn = TURNS;
        if (rider_alive[think_seat] && level != LEVEL_PERSON) {
            turn = TURN_OF[level];
            shares_claim(last_gap[think_seat]);
        }
        if (turn == TURN_TERRITORY)
            ++territory_riders;
        turn_of_seat[think_seat] = turn;
    }
}

/* Clears the floods' stamps on a tick that can afford it, or when the stamps run out. */
static void tend_marks(void)
{
    if (!marks_stamp || (!territory_riders && marks_stamp < MARKS_LAST_STAMP / 2))
        return;
    if (think_budget < 3 * MARKS_WIPE_WORK && marks_stamp <= MARKS_LAST_STAMP - MOVES * MAX_RIDERS)
        return;
    marks_wipe();
    think_spend(MARKS_WIPE_WORK);
}

/* Ranger and Master are Ace and Champion, but now and then look no further than Rookie. */
static uint8_t has_lapse(void)
{
    static const uint8_t LAPSES_IN_256[LEVELS] = {0, 0, 28, 0, 17, 0};
    const uint8_t lapses = LAPSES_IN_256[ai_level[think_seat]];

    return lapses && random_byte() < lapses;
}

static Intent steer(void)
{
    Intent intent;

    if (turn == TURN_ROOKIE || has_lapse())
        return rookie_steer();
    if (rules.mode == MODE_CHIP && think_budget >= 2 * CHIP_TAILS_WORK) {
        think_budget -= CHIP_TAILS_WORK;
        chip_tails_open();
    }
    if (turn == TURN_TERRITORY) {
        intent = territory_steer();
    } else {
        think_budget += SHARE_LEAST - RIVALS_WORK;
        intent = hunter_steer();
        think_budget = 0;
    }
    chip_tails_close();
    return intent;
}

/* On a tick too busy for anything more, every level swerves as Rookie does. */
static Intent think(void)
{
    uint8_t gap;
    Intent intent;

    if (!think_afford(turn == TURN_ROOKIE ? RIVALS_WORK + ROOKIE_WORK : SHARE_LEAST)) {
        think_spend(ROOKIE_WORK);
        return rookie_steer();
    }
    rivals_find();
    gap = rival_distance[rival_seat];
    last_gap[think_seat] = gap;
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

/* A rider's unspent budget goes to those after it, so the first seat rotates. */
void ENTRY(ai_think)(void)
{
    Intent intent;
    uint8_t seats;

    budget_for_tick();
    mode_call(HOOK_BUDGET);
    think_spend(TICK_WORK);
    enter_claims();
    tend_marks();
    stalemate_begin();
    shares_pool();
    think_seat = (uint8_t)round_ticks;
    for (turn = 0; shares_waiting; ++turn) {
        for (seats = MAX_RIDERS; seats; --seats) {
            ++think_seat;
            think_seat &= MAX_RIDERS - 1;
            if (turn_of_seat[think_seat] != turn)
                continue;
            shares_pay();
            intent = think();
            rider_intent[think_seat] = intent;
            stalemate_avoid();
        }
    }
    mode_call(HOOK_THINK);
}
