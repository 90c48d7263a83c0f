#include "features/rooms/survey.h"

#include "ai/budget.h"
#include "features/rooms/plan.h"
#include "platform.h"

#include <string.h>

enum { MAX_EXITS = MAX_RIDERS * HEADINGS };

#define BEGIN_WORK WORK(6400)
#define CHECK_WORK WORK(1280)

uint16_t survey_rooms[MAX_RIDERS];

/* The floor cells beside the heads that are still to be flooded from, last first. */
static uint8_t exits;
static uint8_t exit_x[MAX_EXITS], exit_y[MAX_EXITS], exit_seat[MAX_EXITS];

static uint8_t seat; /* whose room is being flooded */
static uint8_t way_out;

static void enter_next_exit(void)
{
    --exits;
    seat = exit_seat[exits];
    grid_x = exit_x[exits];
    grid_y = exit_y[exits];
    plan_enter();
}

void survey_begin(uint8_t seats)
{
    const uint8_t wanted = seats;

    memcpy(plan_unreached, plan_floor, sizeof plan_unreached);
    exits = 0;
    for (way_out = 0; way_out != MAX_EXITS; ++way_out) {
        seat = way_out >> 2;
        if (wanted != EVERY_SEAT && wanted != seat)
            continue;
        survey_rooms[seat] = 0;
        if (!rider_alive[seat])
            continue;
        grid_x = rider_x[seat];
        grid_y = rider_y[seat];
        grid_step(way_out & (HEADINGS - 1));
        if (plan_is_unreached()) {
            exit_x[exits] = grid_x;
            exit_y[exits] = grid_y;
            exit_seat[exits] = seat;
            ++exits;
        }
    }
    grid_x = 0; /* an empty flood, in the border, for the first step to finish */
    plan_enter();
    budget_owed += BEGIN_WORK;
}

static uint8_t has_met_rider(void)
{
    plan_owe(CHECK_WORK);
    for (way_out = exits; way_out;) {
        --way_out;
        grid_x = exit_x[way_out];
        grid_y = exit_y[way_out];
        if (!plan_is_unreached() && exit_seat[way_out] != seat)
            return 1;
    }
    return plan_has_spilt;
}

/* A flood that lights goes by small steps, so it looks for a rider only at its end. */
Finding survey_step(void)
{
    uint16_t *room;

    pen_ink = seat;
    if (plan_flood())
        return !plan_light && has_met_rider() ? SURVEY_TOGETHER : SURVEY_UNFINISHED;
    if (has_met_rider())
        return SURVEY_TOGETHER;
    room = &survey_rooms[seat];
    if (*room < plan_cells)
        *room = plan_cells;
    if (!exits)
        return SURVEY_APART;
    enter_next_exit();
    return SURVEY_UNFINISHED;
}
