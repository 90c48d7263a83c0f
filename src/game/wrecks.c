#include "game/wrecks.h"

#include "game/arena.h"
#include "game/riders.h"

#include <string.h>

enum { BLAST_SIDE = 3, MAX_RUBBLE = MAX_RIDERS * BLAST_SIDE * BLAST_SIDE };

#define IS_UNBURNT_TRAIL(cell) (((cell) + CELL_TRAIL) & CELL_LANDING) /* kind 1 or 2 */

uint8_t wrecks_exist;
uint8_t wreck_age[MAX_RIDERS];

static uint8_t rider;
static uint8_t busy;
static Cell rider_owner; /* the CELL_OWNER bits of its cells */
static uint8_t wrecked[MAX_RIDERS];
static uint8_t fuse_x[MAX_RIDERS], fuse_y[MAX_RIDERS];

/* The trail cells that blasts took, oldest first. A fuse needs their shapes to cross the holes. */
static uint8_t rubble;
static uint8_t rubble_x[MAX_RUBBLE], rubble_y[MAX_RUBBLE];
static Cell rubble_cell[MAX_RUBBLE];

void wrecks_begin(void)
{
    memset(wreck_age, 0, sizeof wreck_age);
    memset(wrecked, 0, sizeof wrecked);
    wrecks_exist = 0;
    rubble = 0;
}

/* A blast spares the border and the living. */
static void blast_cell(void)
{
    Cell cell;
    uint8_t owner;
    uint8_t off_head;

    if (!arena_has_cursor())
        return;
    cell = grid_get();
    if (cell == CELL_FLOOR)
        return;
    if (IS_UNBURNT_TRAIL(cell)) {
        owner = CELL_OWNER_OF(cell);
        off_head = rider_head[owner];
        off_head -= cell;
        if (!off_head && rider_alive[owner])
            return;
        rubble_x[rubble] = grid_x;
        rubble_y[rubble] = grid_y;
        rubble_cell[rubble] = cell;
        ++rubble;
    }
    grid_change(CELL_FLOOR);
}

static void blast(void)
{
    uint8_t row;
    uint8_t column;

    grid_y = rider_target_y[rider];
    --grid_y;
    for (row = BLAST_SIDE; row; --row) {
        grid_x = rider_target_x[rider];
        --grid_x;
        for (column = BLAST_SIDE; column; --column) {
            blast_cell();
            ++grid_x;
        }
        ++grid_y;
    }
}

static void light_fuse(void)
{
    const uint8_t x = rider_x[rider];
    const uint8_t y = rider_y[rider];

    wrecked[rider] = 1;
    wrecks_exist = 1;
    fuse_x[rider] = x;
    fuse_y[rider] = y;
}

void wrecks_add(void)
{
    for (rider = 0; rider != rules.riders; ++rider) {
        if (rider_alive[rider] || wrecked[rider])
            continue;
        light_fuse();
        /* Chip's tails could not cross a hole, and Arcade's bombs need the list of changes. */
        if (rules.blast && rules.mode < MODE_CHIP)
            blast();
    }
}

void wrecks_condemn(uint8_t seat)
{
    rider = seat;
    light_fuse();
    wreck_age[rider] = WRECK_OLD;
}

/*
 * A cell can be ridden and blasted more than once. A fuse meets the newest visit first. Returns
 * CELL_FLOOR at a hole that no blast made.
 */
static Cell take_rubble(void)
{
    uint8_t piece = rubble;
    uint8_t offset;

    for (;;) {
        if (!piece)
            return CELL_FLOOR;
        --piece;
        offset = rubble_x[piece];
        offset -= grid_x; /* cc65 subtracts much faster than it compares */
        if (!offset && rubble_y[piece] == grid_y &&
            (rubble_cell[piece] & CELL_OWNER) == rider_owner)
            break;
    }
    rubble_x[piece] = 0;
    return rubble_cell[piece];
}

/* Burns the cell under the cursor, and moves back along the trail. Returns 0 if that is lost. */
static Cell burn_cell(void)
{
    Cell cell = grid_get();
    uint8_t stranger = cell & CELL_OWNER;
    Heading back;
    uint8_t reach;

    stranger -= rider_owner;
    if (stranger || !IS_UNBURNT_TRAIL(cell))
        cell = take_rubble();
    else if (rules.vanish)
        grid_change(CELL_FLOOR);
    else
        grid_change(cell | CELL_BURNT);

    back = REVERSE_OF(CELL_ENTRY_OF(cell));
    grid_step(back);
    if (cell >= CELL_LANDING)
        for (reach = TELEPORT_REACH - 1; reach; --reach)
            grid_step(back);
    return cell;
}

static void burn_fuse(void)
{
    uint16_t *const unburnt = &rider_length[rider];
    uint16_t length = *unburnt;
    uint8_t cells;

    if (!length)
        return;
    busy = 1;
    rider_owner = rider_head[rider] & CELL_OWNER;
    grid_x = fuse_x[rider];
    grid_y = fuse_y[rider];
    for (cells = FUSE_SPEED; cells && length; --cells) {
        --length;
        if (!burn_cell())
            length = 0;
    }
    *unburnt = length;
    fuse_x[rider] = grid_x;
    fuse_y[rider] = grid_y;
}

uint8_t wrecks_burn(void)
{
    busy = 0;
    if (!wrecks_exist)
        return 0;
    for (rider = 0; rider != MAX_RIDERS; ++rider) {
        if (!wrecked[rider])
            continue;
        /* The fuse waits out the tick of the crash, which is the busiest. */
        if (wreck_age[rider])
            burn_fuse();
        if (wreck_age[rider] != WRECK_OLD) {
            ++wreck_age[rider];
            busy = 1;
        }
    }
    return busy;
}
