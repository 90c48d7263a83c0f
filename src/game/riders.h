/* The riders of a round, in parallel arrays by seat. */
#ifndef GAME_RIDERS_H
#define GAME_RIDERS_H

#include "game/cell.h"
#include "game/rules.h"

/* What a rider wants of the next tick: a heading, and in Turbo mode one of the two powers. */
typedef uint8_t Intent;
enum { INTENT_HEADING = 0x03, INTENT_BOOST = 0x04, INTENT_TELEPORT = 0x08 };
enum { INTENT_FIRE = INTENT_TELEPORT }; /* outside Turbo: a press of fire */

enum {
    ENERGY_FULL = 48,
    ENERGY_REFILL = 1, /* a tick, while neither power is used */
    BOOST_COST = 3,    /* a tick */
    TELEPORT_COST = 24,
    TELEPORT_REACH = 4 /* the landing is this far ahead, over a gap of one less */
};

/*
 * What a rider crashed into: a seat's wall or head, or else scenery or a pile-up of three or four.
 * One that was still riding when the round was awarded to another has HIT_NOTHING.
 */
enum { HIT_SCENERY = MAX_RIDERS, HIT_KINDS, HIT_NOTHING = HIT_KINDS };

/* The input of round_tick(). It must be set for every living rider before every tick. */
extern Intent rider_intent[MAX_RIDERS];

extern uint8_t rider_alive[MAX_RIDERS];
extern uint8_t rider_x[MAX_RIDERS], rider_y[MAX_RIDERS];
extern Heading rider_heading[MAX_RIDERS];
extern Cell rider_head[MAX_RIDERS];       /* the cell under the rider */
extern uint16_t rider_length[MAX_RIDERS]; /* of its unburnt trail, the head included */
extern uint8_t rider_energy[MAX_RIDERS];
extern Intent rider_power[MAX_RIDERS]; /* the power that it paid for in the last tick, or 0 */

/* Set by a mode for a rider that steps only in every other tick. */
extern uint8_t rider_is_slowed[MAX_RIDERS];

/* Where its last step was aimed: for a crashed rider, the point of impact. Within the grid. */
extern uint8_t rider_target_x[MAX_RIDERS], rider_target_y[MAX_RIDERS];
extern uint8_t rider_hit[MAX_RIDERS]; /* valid once it has crashed */

/* Riders of one side win together. Without teams, each seat is a side. */
extern uint8_t rider_side[MAX_RIDERS];

/* The low four bits of a head's cell, by its heading. */
extern const Cell HEAD_SHAPE[HEADINGS];

/* Puts a fresh rider on the floor cell under the grid's cursor. */
void rider_spawn(uint8_t seat, Heading heading);

#endif
