#include "ai/stalemate.h"

#include "ai/random.h"
#include "ai/shares.h"
#include "game/grid.h"
#include "game/round.h"

enum { OPENING_TICKS = 64, TURNS_IN_256 = 20 };

#define STALEMATE_WORK WORK(2400)

static uint8_t has_people;
static uint8_t turn;               /* 0 if the thinking rider means to ride straight on */
static uint8_t wanted_x, wanted_y; /* by the rider that thought last */

void stalemate_begin(void)
{
    uint8_t seat = MAX_RIDERS;

    has_people = shares_waiting; /* the computers, less all who ride */
    do {
        --seat;
        if (rider_alive[seat])
            --has_people;
    } while (seat);
    if (!has_people)
        think_spend(STALEMATE_WORK);
    wanted_x = 0;
}

/* It rides on after all if it has no other way. */
static void turn_aside(void)
{
    Heading heading;

    if (grid_get() != CELL_FLOOR)
        return;
    grid_put(CELL_OBSTACLE);
    heading = rookie_steer();
    rider_intent[think_seat] = heading;
    grid_x = wanted_x;
    grid_y = wanted_y;
    grid_put(CELL_FLOOR);
}

static uint8_t turns_by_chance(void)
{
    return round_ticks < OPENING_TICKS && !turn && random_byte() < TURNS_IN_256;
}

void stalemate_avoid(void)
{
    uint8_t is_contested;

    if (has_people)
        return;
    turn = rider_intent[think_seat] & INTENT_HEADING;
    think_look(turn);
    turn -= rider_heading[think_seat];
    wanted_x -= grid_x;
    wanted_y -= grid_y;
    is_contested = !wanted_x && !wanted_y;
    wanted_x = grid_x;
    wanted_y = grid_y;
    if (is_contested || turns_by_chance())
        turn_aside();
}
