#include "game/riders.h"

#include "game/grid.h"

#define HEAD(heading) ((heading) << 2 | ((heading) ^ 2))

const Cell HEAD_SHAPE[HEADINGS] = {HEAD(NORTH), HEAD(EAST), HEAD(SOUTH), HEAD(WEST)};

Intent rider_intent[MAX_RIDERS];
uint8_t rider_alive[MAX_RIDERS];
uint8_t rider_x[MAX_RIDERS], rider_y[MAX_RIDERS];
Heading rider_heading[MAX_RIDERS];
Cell rider_head[MAX_RIDERS];
uint16_t rider_length[MAX_RIDERS];
uint8_t rider_energy[MAX_RIDERS];
Intent rider_power[MAX_RIDERS];
uint8_t rider_is_slowed[MAX_RIDERS];
uint8_t rider_target_x[MAX_RIDERS], rider_target_y[MAX_RIDERS];
uint8_t rider_hit[MAX_RIDERS];
uint8_t rider_side[MAX_RIDERS];

void rider_spawn(uint8_t seat, Heading heading)
{
    const uint8_t rider = seat;
    const Heading facing = heading;
    const Cell head = (Cell)(CELL_TRAIL | rider << 4 | HEAD_SHAPE[facing]);
    const uint8_t side = rules.teams ? rider & 1 : rider;

    grid_change(head);
    rider_alive[rider] = 1;
    rider_x[rider] = grid_x;
    rider_y[rider] = grid_y;
    rider_heading[rider] = facing;
    rider_intent[rider] = facing;
    rider_head[rider] = head;
    rider_length[rider] = 1;
    rider_energy[rider] = ENERGY_FULL;
    rider_power[rider] = 0;
    rider_is_slowed[rider] = 0;
    rider_side[rider] = side;
}
