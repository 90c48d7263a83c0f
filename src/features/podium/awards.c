#include "features/podium/awards.h"

#include "game/grid.h"
#include "game/match.h"

#include <string.h>

enum { WIDEST_ESCAPE = 6 }; /* ticks: an older wall is no surprise, and costs time to follow */

uint8_t awards_holder[AWARDS];
uint16_t awards_best[AWARDS];
uint8_t awards_matches[MAX_RIDERS];

static uint8_t trapped[MAX_RIDERS];
static Heading last_heading[MAX_RIDERS];
static uint8_t seat;
static uint16_t feat;

/* Enters the seat's feat. */
static void enter(Award kind)
{
    const Award award = kind;
    uint16_t *const best = awards_best + award;

    if (feat < *best)
        return;
    if (feat != *best)
        awards_holder[award] = seat;
    else if (awards_holder[award] != seat)
        awards_holder[award] = AWARD_SHARED;
    *best = feat;
}

/* Looks at the cell that the rider has just turned away from, and follows a wall to its head. */
static void measure_escape(void)
{
    Cell cell;
    uint8_t owner;

    grid_x = rider_x[seat];
    grid_y = rider_y[seat];
    grid_step(REVERSE_OF(rider_heading[seat]));
    grid_step(last_heading[seat]);
    cell = grid_get();
    owner = CELL_OWNER_OF(cell);
    if (!rider_alive[owner] || rider_side[owner] == rider_side[seat])
        return;
    for (feat = (uint16_t)~1U; (uint8_t)feat != (uint8_t) ~(WIDEST_ESCAPE + 1); --feat) {
        if (cell < CELL_TRAIL)
            return;
        if (cell == rider_head[owner]) {
            enter(AWARD_ESCAPE);
            return;
        }
        grid_step(CELL_EXIT_OF(cell));
        cell = grid_get();
    }
}

void ENTRY(awards_watch)(void)
{
    if (round_ticks == 1 && !match_rounds) {
        memset(awards_best, 0, sizeof awards_best);
        memset(trapped, 0, sizeof trapped);
    }
    for (seat = rules.riders - 1; seat != UINT8_MAX; --seat) {
        if (rider_alive[seat]) {
            feat = rider_length[seat];
            enter(AWARD_WALL);
            if (last_heading[seat] != rider_heading[seat] && round_ticks != 1 && !rider_power[seat])
                measure_escape();
            last_heading[seat] = rider_heading[seat];
        } else if (round_crashes && rider_hit[seat] != HIT_NOTHING) {
            feat = (uint16_t)~round_ticks;
            enter(AWARD_CRASH);
        }
    }
}

void ENTRY(awards_count_round)(void)
{
    uint8_t rider;
    uint8_t count;

    for (rider = rules.riders - 1; rider != UINT8_MAX; --rider) {
        count = awards_matches[rider];
        if (rider_side[rider] == match_winner && count != MAX_TALLY)
            ++count;
        awards_matches[rider] = count;
        seat = rider_hit[rider];
        if (seat == HIT_NOTHING && !rules.teams)
            seat = round_outcome;
        if (rider_alive[rider] || seat >= MAX_RIDERS || rider_side[seat] == rider_side[rider])
            continue;
        count = trapped[seat] + 1;
        trapped[seat] = count;
        feat = count;
        enter(AWARD_TRAPS);
    }
}
