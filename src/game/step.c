/* The twin of platform/6502/step.s. */
#include "game/step.h"

#include "game/grid.h"
#include "game/riders.h"

enum { UNHARMED = 0xff };

static uint8_t rider, other;
static uint8_t crashes;
static uint8_t moving[MAX_RIDERS];
static uint8_t verdict[MAX_RIDERS]; /* what each rider hits in this step, or UNHARMED */

void step_turn(void)
{
    Heading wanted;

    for (rider = 0; rider != MAX_RIDERS; ++rider) {
        wanted = rider_intent[rider] & INTENT_HEADING;
        if (rider_alive[rider] && wanted != REVERSE_OF(rider_heading[rider]))
            rider_heading[rider] = wanted;
    }
}

/* A teleport flies over everything but the border. */
static void fly(void)
{
    uint8_t reach;

    for (reach = TELEPORT_REACH - 1; reach && grid_get() != CELL_BORDER; --reach)
        grid_step(rider_heading[rider]);
}

static void aim(void)
{
    grid_x = rider_x[rider];
    grid_y = rider_y[rider];
    grid_step(rider_heading[rider]);
    if (rider_power[rider] == INTENT_TELEPORT)
        fly();
    rider_target_x[rider] = grid_x;
    rider_target_y[rider] = grid_y;
}

/* Two that want one cell blame each other. In a pile-up of more, no one rival is to blame. */
static void collide(uint8_t victim, uint8_t culprit)
{
    const uint8_t blamed = verdict[victim] == UNHARMED ? culprit : (uint8_t)HIT_SCENERY;

    verdict[victim] = blamed;
}

/* Heads are solid, even crashed ones, so riders that would swap cells both crash at any speed. */
static void judge_target(void)
{
    const Cell target = grid_get();

    if (target == CELL_FLOOR) {
        for (other = 0; other != rider; ++other) {
            if (rider_target_x[other] == grid_x && rider_target_y[other] == grid_y &&
                moving[other]) {
                collide(rider, other);
                collide(other, rider);
            }
        }
    } else if (target & CELL_KIND) {
        verdict[rider] = CELL_OWNER_OF(target);
    } else {
        verdict[rider] = HIT_SCENERY;
    }
}

static void move(void)
{
    const Heading heading = rider_heading[rider];
    Cell cell = rider_head[rider];

    cell &= (Cell)~CELL_EXIT;
    cell |= heading;
    grid_x = rider_x[rider];
    grid_y = rider_y[rider];
    grid_change(cell);

    cell &= CELL_OWNER;
    cell |= HEAD_SHAPE[heading];
    if (rider_power[rider] == INTENT_TELEPORT)
        cell |= CELL_LANDING;
    else
        cell |= CELL_TRAIL;
    grid_x = rider_target_x[rider];
    grid_y = rider_target_y[rider];
    grid_change(cell);

    rider_head[rider] = cell;
    rider_x[rider] = grid_x;
    rider_y[rider] = grid_y;
    ++rider_length[rider];
}

/* Nobody moves until everybody is judged, so the order of the riders cannot matter. */
static uint8_t step(void)
{
    for (rider = 0; rider != MAX_RIDERS; ++rider) {
        if (moving[rider]) {
            aim();
            judge_target();
        }
    }
    crashes = 0;
    for (rider = 0; rider != MAX_RIDERS; ++rider) {
        if (verdict[rider] != UNHARMED) {
            rider_alive[rider] = 0;
            rider_hit[rider] = verdict[rider];
            ++crashes;
        } else if (moving[rider]) {
            move();
        }
    }
    return crashes;
}

uint8_t step_boosters(void)
{
    for (rider = 0; rider != MAX_RIDERS; ++rider) {
        verdict[rider] = UNHARMED;
        moving[rider] = 0;
        if (rider_power[rider] == INTENT_BOOST)
            moving[rider] = rider_alive[rider];
    }
    return step();
}

uint8_t step_everybody(void)
{
    for (rider = 0; rider != MAX_RIDERS; ++rider) {
        verdict[rider] = UNHARMED;
        moving[rider] = rider_alive[rider];
    }
    return step();
}
