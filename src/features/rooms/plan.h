/*
 * Plans of the arena, with a bit for each cell, and a flood fill over them that can stop and go on.
 * The riders' own searches keep nothing from one tick to the next, so this one has its own memory.
 *
 * A byte is a run of eight cells down a column, the top one lowest, and the bytes lie in three
 * strips across the arena. The border's bits are clear, so no step from the floor leaves the plan.
 */
#ifndef ROOMS_PLAN_H
#define ROOMS_PLAN_H

#include "ai/think.h"
#include "game/arena.h"

enum { PLAN_WIDTH = ARENA_WIDE + 2, PLAN_STRIP = 8, PLAN_SIZE = 3 * PLAN_WIDTH };
enum { PLAN_QUEUE = 32, PLAN_RUNS_A_CALL = 16 };

/* What plan_flood() and plan_dim() add to budget_owed. A cell is priced for the slowest port. */
enum {
    PLAN_RUN_WORK = WORK(320),
    PLAN_GROWTH_WORK = WORK(48), /* for each cell by which a run grows up and down */
    PLAN_DRAW_WORK = WORK(320),
    PLAN_CELL_WORK = WORK(400)
};

extern uint8_t plan_floor[PLAN_SIZE];
extern uint8_t plan_lit[PLAN_SIZE];       /* the floor that shows a rider's colour */
extern uint8_t plan_unreached[PLAN_SIZE]; /* a copy of the floor, less what has been flooded */

/* Which of its cells a flood lights, in the pen's ink. */
enum { LIGHT_NONE, LIGHT_DARK_CELLS, LIGHT_ALL };
extern uint8_t plan_light;

/* The cells that the flood has counted. */
extern uint16_t plan_cells;

/*
 * Set if the flood outgrew its queue, and so has missed some. Only a very ragged floor does that.
 */
extern uint8_t plan_has_spilt;

/* Adds up to 4,080 cycles to budget_owed, in a third of the bytes that C would take. */
void plan_owe(uint8_t work);

/* Copies the cell under the grid's cursor to plan_floor. It is not lit. */
void plan_note(void);

/* Whether the cell under the cursor is in plan_unreached. */
uint8_t plan_is_unreached(void);

/* Begins a flood at the cursor. */
void plan_enter(void);

/* Floods on, by PLAN_RUNS_A_CALL runs or until it has lit one. Returns 0 once it has finished. */
uint8_t plan_flood(void);

/* After a flood, puts out the light of one byte's unreached cells. Returns 0 if there is none. */
uint8_t plan_dim(void);

#endif
