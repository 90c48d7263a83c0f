/* The twin of platform/6502/plan.s. */
#include "features/rooms/plan.h"

#include "ai/budget.h"
#include "platform.h"
#include "ui/paint.h"

enum { TOP_CELL = 0x01, BOTTOM_CELL = 0x80 };

uint8_t plan_floor[PLAN_SIZE], plan_lit[PLAN_SIZE], plan_unreached[PLAN_SIZE];
uint8_t plan_light;
uint16_t plan_cells;
uint8_t plan_has_spilt;

/* A ring of the runs that have been reached, and whose neighbours have not. */
static uint8_t queue_at[PLAN_QUEUE], queue_cells[PLAN_QUEUE];
static uint8_t queue_first, queue_end;

static uint8_t dim_at; /* no byte beyond it has light to put out */

static uint8_t cursor_byte(void)
{
    return (uint8_t)(grid_y / (uint8_t)PLAN_STRIP * PLAN_WIDTH + grid_x);
}

static uint8_t cursor_bit(void)
{
    return (uint8_t)(1 << (grid_y & (PLAN_STRIP - 1)));
}

void plan_owe(uint8_t work)
{
    budget_owed += work;
}

void plan_note(void)
{
    const uint8_t at = cursor_byte();
    const uint8_t bit = cursor_bit();

    plan_lit[at] &= (uint8_t)~bit;
    plan_floor[at] &= (uint8_t)~bit;
    if (grid_get() == CELL_FLOOR)
        plan_floor[at] |= bit;
}

uint8_t plan_is_unreached(void)
{
    return plan_unreached[cursor_byte()] & cursor_bit();
}

/* Reaches those of the cells that are new, and the whole runs that they are in. */
static void reach(uint8_t at, uint8_t cells)
{
    uint8_t before;

    cells &= plan_unreached[at];
    if (!cells)
        return;
    do {
        before = cells;
        cells = (uint8_t)(cells | cells >> 1 | cells << 1) & plan_unreached[at];
        budget_owed += PLAN_GROWTH_WORK;
    } while (cells != before);
    plan_unreached[at] ^= cells;
    queue_at[queue_end] = at;
    queue_cells[queue_end] = cells;
    queue_end = (uint8_t)(queue_end + 1) & (PLAN_QUEUE - 1);
    if (queue_end == queue_first)
        plan_has_spilt = 1;
}

void plan_enter(void)
{
    plan_cells = 0;
    queue_first = queue_end = plan_has_spilt = 0;
    dim_at = PLAN_SIZE - 1;
    reach(cursor_byte(), cursor_bit());
}

/* Draws those of the cells that are still floor. Returns 0 if none is. */
static uint8_t draw(uint8_t at, uint8_t cells, Tile tile)
{
    cells &= plan_floor[at];
    if (!cells)
        return 0;
    budget_owed += PLAN_DRAW_WORK;
    pen_x = (uint8_t)(at % (uint8_t)PLAN_WIDTH + paint_left);
    pen_y = (uint8_t)(at / (uint8_t)PLAN_WIDTH * PLAN_STRIP + paint_top);
    for (; cells; cells >>= 1) {
        if (cells & 1) {
            video_put(tile);
            --pen_x;
            budget_owed += PLAN_CELL_WORK;
        }
        ++pen_y;
    }
    return 1;
}

static uint8_t light(uint8_t at, uint8_t cells)
{
    if (plan_light == LIGHT_NONE)
        return 0;
    if (plan_light == LIGHT_DARK_CELLS)
        cells &= (uint8_t)~plan_lit[at];
    plan_lit[at] |= cells;
    return draw(at, cells, TILE_LIT);
}

uint8_t plan_flood(void)
{
    uint8_t runs;
    uint8_t at;
    uint8_t cells;
    uint8_t rest;

    for (runs = PLAN_RUNS_A_CALL; runs; --runs) {
        if (queue_first == queue_end)
            return 0;
        at = queue_at[queue_first];
        cells = queue_cells[queue_first];
        queue_first = (uint8_t)(queue_first + 1) & (PLAN_QUEUE - 1);
        budget_owed += PLAN_RUN_WORK;
        for (rest = cells; rest; rest >>= 1)
            plan_cells += rest & 1;
        reach(at - 1, cells);
        reach(at + 1, cells);
        if (cells & TOP_CELL)
            reach(at - PLAN_WIDTH, BOTTOM_CELL);
        if (cells & BOTTOM_CELL)
            reach(at + PLAN_WIDTH, TOP_CELL);
        if (light(at, cells))
            break;
    }
    return 1;
}

uint8_t plan_dim(void)
{
    uint8_t at;
    uint8_t cells;

    for (at = dim_at; at; --at) {
        cells = plan_lit[at] & plan_unreached[at];
        if (cells) {
            dim_at = at;
            plan_lit[at] ^= cells;
            pen_ink = INK_BLUE;
            (void)draw(at, cells, TILE_FLOOR);
            return 1;
        }
    }
    return 0;
}
