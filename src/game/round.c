#include "game/round.h"

#include "game/closing.h"
#include "game/grid.h"
#include "game/mode.h"
#include "game/points.h"
#include "game/step.h"
#include "game/tails.h"
#include "game/wrecks.h"

DEFINE_HOT(Rules, rules);
DEFINE_HOT(Outcome, round_outcome);
DEFINE_HOT(uint16_t, round_ticks);
uint8_t round_crashes;
uint8_t round_sprint;

static uint8_t rider;

void round_begin(void)
{
    for (rider = rules.riders; rider < MAX_RIDERS; ++rider)
        rider_alive[rider] = 0;
    round_outcome = ROUND_RUNNING;
    round_ticks = 0;
    round_crashes = 0;
    round_sprint = 0;
    closing_lap = 0;
    tails_begin();
    wrecks_begin();
    points_begin_round();
    mode_call(HOOK_BEGIN);
}

/* Grants the powers that riders can pay for. Returns whether anybody boosts. */
static uint8_t spend_energy(void)
{
    uint8_t boosting = 0;
    uint8_t energy;
    Intent power;

    for (rider = 0; rider != MAX_RIDERS; ++rider) {
        if (!rider_alive[rider])
            continue;
        energy = rider_energy[rider];
        power = 0;
        if ((rider_intent[rider] & INTENT_TELEPORT) && energy >= TELEPORT_COST) {
            power = INTENT_TELEPORT;
            energy -= TELEPORT_COST;
        } else if ((rider_intent[rider] & INTENT_BOOST) && energy >= BOOST_COST) {
            power = INTENT_BOOST;
            energy -= BOOST_COST;
            boosting = 1;
        } else if (energy != ENERGY_FULL) {
            energy += ENERGY_REFILL;
        }
        rider_energy[rider] = energy;
        rider_power[rider] = power;
    }
    return boosting;
}

static void find_outcome(void)
{
    round_outcome = ROUND_DRAWN;
    for (rider = 0; rider != MAX_RIDERS; ++rider) {
        if (!rider_alive[rider])
            continue;
        if (round_outcome != ROUND_DRAWN && rider_side[rider] != round_outcome) {
            round_outcome = ROUND_RUNNING;
            return;
        }
        round_outcome = rider_side[rider];
    }
}

void round_move(void)
{
    grid_changes = 0;
    round_crashes = 0;
    if (rules.mode == MODE_ARCADE) {
        mode_call(HOOK_MOVE);
    } else {
        step_turn();
        if (rules.mode == MODE_TURBO && spend_energy())
            round_crashes = step_boosters();
        round_crashes += step_everybody();
        if (rules.mode == MODE_CHIP)
            tails_follow();
    }
    closing_mend();
}

void round_settle(void)
{
    mode_call(HOOK_SETTLE);
    if (round_crashes) {
        wrecks_add();
        find_outcome();
        points_count();
    }
    (void)wrecks_burn();
    closing_advance();
    closing_mend();
    ++round_ticks;
    if (!round_ticks)
        round_ticks = 0x8000;
}

/* Walls only leave after everybody has moved, so all riders are judged on the same arena. */
void round_tick(void)
{
    round_move();
    round_settle();
}

void round_award(Outcome outcome)
{
    round_outcome = outcome;
    for (rider = 0; rider != MAX_RIDERS; ++rider) {
        if (rider_alive[rider] && rider_side[rider] != round_outcome) {
            rider_alive[rider] = 0;
            rider_hit[rider] = HIT_NOTHING;
            wrecks_condemn(rider);
        }
    }
}

uint16_t round_hash(void)
{
    uint16_t hash = grid_hash;

    for (rider = 0; rider != rules.riders; ++rider) {
        hash += (uint16_t)(hash << 2);
        if (rider_alive[rider])
            hash += (uint8_t)(rider_energy[rider] + 1);
    }
    return hash ^ round_ticks;
}
