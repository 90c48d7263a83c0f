/* Floods, lights and dims random floors, and prints all that the rooms' plan draws and counts. */
#include "features/rooms/plan.h"
#include "ai/budget.h"
#include "ai/random.h"
#include "platform.h"
#include "ui/paint.h"

#include <stdio.h>
#include <string.h>

enum { FLOORS = 24, FLOODS = 6, CHANGES = 40 };

DEFINE_HOT(uint8_t, pen_x);
DEFINE_HOT(uint8_t, pen_y);
DEFINE_HOT(Ink, pen_ink);
uint8_t paint_left = 1, paint_top = 2;

static uint16_t drawn;

void video_put(Tile tile)
{
    drawn = (uint16_t)(drawn * 31U + tile + pen_ink);
    drawn = (uint16_t)(drawn * 31U + pen_x);
    drawn = (uint16_t)(drawn * 31U + pen_y);
    ++pen_x;
}

static void pick_cell(void)
{
    grid_x = (uint8_t)(1 + random_byte() % arena_width);
    grid_y = (uint8_t)(1 + random_byte() % arena_height);
}

static void lay_floor(uint8_t walls_in_256)
{
    arena_open(ARENA_WIDE, ARENA_HEIGHT);
    for (grid_y = arena_height; grid_y; --grid_y) {
        for (grid_x = arena_width; grid_x; --grid_x) {
            if (random_byte() < walls_in_256)
                grid_put(CELL_OBSTACLE);
            plan_note();
        }
    }
}

/* The floor changes after its copy is taken, as it does in a round. */
static void flood(void)
{
    uint8_t count;

    memcpy(plan_unreached, plan_floor, sizeof plan_unreached);
    for (count = CHANGES; count; --count) {
        pick_cell();
        grid_put(random_byte() & 3 ? CELL_OBSTACLE : CELL_FLOOR);
        plan_note();
    }
    plan_light = random_byte() % 3U;
    pen_ink = random_byte() & 3;
    budget_owed = 0;
    pick_cell();
    plan_enter();
    for (count = 0; plan_flood(); ++count) {
    }
    while (plan_dim()) {
    }
    pick_cell();
    printf("%u %u %u %u %u %u\n", count, plan_cells, plan_has_spilt, budget_owed, drawn,
           plan_is_unreached());
}

int main(void)
{
    uint8_t floor;
    uint8_t floods;

    random_seed(1982);
    for (floor = 0; floor != FLOORS; ++floor) {
        lay_floor((uint8_t)(floor * 4));
        for (floods = FLOODS; floods; --floods)
            flood();
    }
    return 0;
}
