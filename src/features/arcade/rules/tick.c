#include "features/arcade/rules/tick.h"

#include "ai/ai.h"
#include "features/arcade/rules/border.h"
#include "features/arcade/rules/items.h"
#include "features/arcade/rules/pickups.h"
#include "game/grid.h"
#include "game/round.h"
#include "game/step.h"

#include <string.h>

enum { SHORTEST_WALL = 12, NO_SIDE = 0xff, MANY_SIDES = 0xfe };

uint8_t gap_ticks;

/* The walls that give way to a rider in this step. */
static uint8_t openings;
static uint8_t opening_x[MAX_RIDERS], opening_y[MAX_RIDERS];

static uint8_t slowing_side;

static void plan_gap(void)
{
    gap_ticks = dice_roll() >> 4;
    gap_ticks += SHORTEST_WALL + GAP_LENGTH;
}

void ENTRY(arcade_begin)(void)
{
    for (arcade_seat = 0; arcade_seat != MAX_RIDERS; ++arcade_seat) {
        item_start(ITEM_NONE);
        item_held[arcade_seat] = ITEM_NONE;
        rider_waits[arcade_seat] = 0;
        border_x[arcade_seat] = OFF_BORDER;
    }
    dice_seed();
    plan_gap();
    pickups_begin();
}

/* A slowed rider spends two ticks in a cell, and a second turn there could be a reversal. */
static void turn(void)
{
    const Heading wanted = rider_intent[arcade_seat] & INTENT_HEADING;
    uint8_t change = rider_heading[arcade_seat];

    if (change != CELL_ENTRY_OF(rider_head[arcade_seat]))
        return;
    change -= wanted;
    if (change & 1) {
        rider_heading[arcade_seat] = wanted;
        rider_power[arcade_seat] = 0; /* a burst brakes for a corner */
    }
}

static void use_item(void)
{
    const Heading heading = rider_heading[arcade_seat];

    arcade_news = item_held[arcade_seat];
    item_held[arcade_seat] = ITEM_NONE;
    item_start(arcade_news);
    rider_power[arcade_seat] = 0;
    item_heading[arcade_seat] = heading;
    cursor_to_head();
    item_to_cursor();
}

static void age_item(void)
{
    --item_ticks[arcade_seat];
    if (!item_ticks[arcade_seat])
        item_start(ITEM_NONE);
}

/* No cell changes until every rider is judged, so the order of the riders cannot matter. */
static void judge_riders(void)
{
    openings = 0;
    for (arcade_seat = 0; arcade_seat != MAX_RIDERS; ++arcade_seat) {
        if (item_used[arcade_seat])
            age_item();
        if (!rider_alive[arcade_seat])
            continue;
        turn();
        if ((rider_intent[arcade_seat] & INTENT_FIRE) && item_held[arcade_seat])
            use_item();
        if (ITEM_IS_ESCAPE(item_used[arcade_seat]) && items_judge_step()) {
            opening_x[openings] = grid_x;
            opening_y[openings] = grid_y;
            ++openings;
        }
    }
}

static void open_ways(void)
{
    while (openings) {
        --openings;
        grid_x = opening_x[openings];
        grid_y = opening_y[openings];
        items_open_wall();
    }
}

/* Both steps are the boosters' step of Turbo, which moves only those whose power says so. */
static void step_riders(void)
{
    round_crashes = step_boosters();
    for (arcade_seat = 0; arcade_seat != MAX_RIDERS; ++arcade_seat) {
        rider_power[arcade_seat] = INTENT_BOOST;
        if (rider_waits[arcade_seat])
            rider_power[arcade_seat] = 0;
    }
    round_crashes += step_boosters();
}

/* The riders must reach the screen within a frame, so all that can wait is arcade_settle()'s. */
void ENTRY(arcade_move)(void)
{
    arcade_news = ITEM_NONE;
    judge_riders();
    open_ways();
    step_riders();
}

/* Every shot flies before any wall opens, so two that strike one wall are both spent. */
static void open_walls(void)
{
    if (!gap_ticks)
        plan_gap();
    --gap_ticks;
    for (arcade_seat = 0; arcade_seat != MAX_RIDERS; ++arcade_seat)
        if (item_used[arcade_seat] == ITEM_SHOT && rider_alive[arcade_seat])
            items_fly();
    for (arcade_seat = 0; arcade_seat != MAX_RIDERS; ++arcade_seat)
        if (rider_alive[arcade_seat])
            items_open_walls(gap_ticks < GAP_LENGTH);
}

static void tend_crashed(void)
{
    item_held[arcade_seat] = ITEM_NONE;
    if (border_x[arcade_seat] != OFF_BORDER)
        border_play();
    else if (ai_level[arcade_seat] == LEVEL_PERSON)
        border_join();
    else
        item_start(ITEM_NONE);
}

/* Slowed riders sit out every other step. Two sides that both slow the others are both slowed. */
static void set_paces(void)
{
    uint8_t slowed;

    for (arcade_seat = 0; arcade_seat != MAX_RIDERS; ++arcade_seat) {
        rider_power[arcade_seat] = 0;
        if (item_used[arcade_seat] == ITEM_BURST)
            items_judge_burst();
        slowed = 0;
        if (slowing_side != NO_SIDE && slowing_side != rider_side[arcade_seat])
            slowed = 1;
        rider_is_slowed[arcade_seat] = slowed;
        slowed &= (uint8_t)round_ticks;
        rider_waits[arcade_seat] = slowed;
    }
}

void ENTRY(arcade_settle)(void)
{
    uint8_t side;

    pickups_collect();
    open_walls();
    pickups_renew();
    slowing_side = NO_SIDE;
    for (arcade_seat = 0; arcade_seat != rules.riders; ++arcade_seat) {
        if (!rider_alive[arcade_seat]) {
            tend_crashed();
        } else if (item_used[arcade_seat] == ITEM_SLOW) {
            side = rider_side[arcade_seat];
            if (slowing_side != NO_SIDE && slowing_side != side)
                side = MANY_SIDES;
            slowing_side = side;
        }
    }
    set_paces();
}
