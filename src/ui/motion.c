/* The twin of platform/6502/motion.s. */
#include "ui/motion.h"

#include "game/grid.h"
#include "game/round.h"
#include "game/tails.h"
#include "game/wrecks.h"
#include "gliders.h"
#include "platform.h"
#include "ui/pace.h"
#include "ui/paint.h"

enum { BURST_TICKS = TILE_EMBERS + 1 - TILE_FLASH, TILE_TAIL_LIGHT = TILE_PIP_FULL };

static const Tile FIRST_TILE[MAX_RIDERS] = {TILE_RIDERS, TILE_RIDERS + RIDER_TILES,
                                            TILE_RIDERS + 2 * RIDER_TILES,
                                            TILE_RIDERS + 3 * RIDER_TILES};

static uint8_t seat, glider;

/* Binds the glider for the grid's cursor. Returns how many cells away that is. */
static uint8_t aim(void)
{
    uint8_t across, down;

    pen_x = grid_x + paint_left;
    pen_y = grid_y + paint_top;
    across = pen_x - glider_x[glider];
    down = pen_y - glider_y[glider];
    glider_x[glider] = pen_x;
    glider_y[glider] = pen_y;
    if (across & 0x80) {
        across = (uint8_t)-across;
        glider_heading[glider] = WEST;
    } else if (across) {
        glider_heading[glider] = EAST;
    }
    if (down & 0x80) {
        down = (uint8_t)-down;
        glider_heading[glider] = NORTH;
    } else if (down) {
        glider_heading[glider] = SOUTH;
    }
    return across + down;
}

static uint8_t aim_at_head(void)
{
    glider = seat;
    grid_x = rider_x[seat];
    grid_y = rider_y[seat];
    return aim();
}

static uint8_t aim_at_tail(void)
{
    glider = seat + GLIDER_SEATS;
    grid_x = tail_x[seat];
    grid_y = tail_y[seat];
    return aim();
}

/* Hides the glider, and draws the cell that a head or a wall has stood in for. */
static void settle(void)
{
    if (glider_glide[glider] != GLIDE_HIDDEN && glider_tile[glider] < TILE_BURNT) {
        grid_x = glider_x[glider] - paint_left;
        grid_y = glider_y[glider] - paint_top;
        paint_cell(grid_get());
    }
    glider_glide[glider] = GLIDE_HIDDEN;
}

/*
 * The cell that a boost passes over would be a wall ahead of its rider. So it stays floor for this
 * tick, and a piece of wall glides into it.
 */
static void trail_boost(void)
{
    const Heading heading = rider_heading[seat];

    grid_step(REVERSE_OF(heading));
    if (grid_get() == CELL_FLOOR)
        return;
    glider = seat + GLIDER_SEATS;
    aim();
    glider_heading[glider] = heading;
    glider_tile[glider] = FIRST_TILE[seat] + WALL_NS + (heading & 1);
    glider_glide[glider] = GLIDE_STEP;
    paint_cell(CELL_FLOOR);
}

static void follow_tail(void)
{
    const Glide glide = aim_at_tail() == 1 ? GLIDE_STEP : GLIDE_STILL;

    glider_glide[glider] = glide;
    glider_tile[glider] = TILE_TAIL_LIGHT;
}

static void follow_head(void)
{
    const uint8_t cells = aim_at_head();
    Glide glide = GLIDE_STILL;

    if (!paint_hides_heads)
        paint_cell(CELL_FLOOR);
    if (cells == 0 && glider_glide[seat] == GLIDE_FIRST_HALF)
        glide = GLIDE_SECOND_HALF;
    else if (cells == 1)
        glide = rider_is_slowed[seat] ? GLIDE_FIRST_HALF : GLIDE_STEP;
    else if (cells == 2)
        glide = GLIDE_DOUBLE;
    glider_glide[seat] = glide;
    glider_tile[seat] = (Tile)(FIRST_TILE[seat] + WALL_SHAPES + rider_heading[seat]);
    if (rules.mode == MODE_CHIP)
        follow_tail();
    else if (cells == 2)
        trail_boost();
}

static void burst(void)
{
    glider = seat;
    grid_x = rider_target_x[seat];
    grid_y = rider_target_y[seat];
    aim();
    glider_heading[seat] = rider_heading[seat];
    glider_tile[seat] = TILE_FLASH + wreck_age[seat];
    glider_glide[seat] = wreck_age[seat] < BURST_TICKS ? GLIDE_CONTACT : GLIDE_HIDDEN;
}

/* Two boosting riders draw no more than four plain ones, and two wrecks need the time. */
static void lag_if_crowded(void)
{
    if (rules.mode == MODE_TURBO &&
        rider_alive[0] + rider_alive[1] + rider_alive[2] + rider_alive[3] > 2)
        pace_lag(PORT_TURBO_LAG);
}

void ENTRY(motion_begin)(void)
{
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        aim_at_head();
        aim_at_tail();
    }
}

void ENTRY(motion_tick)(void)
{
    lag_if_crowded();
    video_hold_gliders();
    for (seat = 0; seat != rules.riders; ++seat) {
        glider = seat + GLIDER_SEATS;
        settle();
        if (rider_alive[seat] && !wreck_age[seat])
            follow_head();
        else
            burst();
    }
    paint_hides_heads = 1;
    video_glide(pace_beat_frames);
}

void ENTRY(motion_rest)(void)
{
    Glide any = GLIDE_HIDDEN;

    paint_hides_heads = 0;
    video_hold_gliders();
    for (glider = 0; glider != GLIDERS; ++glider) {
        any |= glider_glide[glider];
        settle();
    }
    video_glide(1);
    if (any)
        video_show();
}

void ENTRY(motion_end_round)(void)
{
    motion_rest();
    if (round_outcome < ROUND_DRAWN)
        video_cheer(round_outcome);
}
