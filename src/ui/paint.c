/* The twin of platform/6502/paint.s. */
#include "ui/paint.h"

#include "game/grid.h"
#include "game/rules.h"
#include "platform.h"

enum { HEAD = WALL_SHAPES, MAX_GLOWING = 2 * MAX_RIDERS };

/* A row for each heading that a rider comes in on, and a column for each that it leaves on. */
static const Tile TILE_OF_SHAPE[HEADINGS * HEADINGS] = {
    WALL_NS,      WALL_ES,     HEAD + NORTH, WALL_SW,     /* northward */
    WALL_WN,      WALL_EW,     WALL_SW,      HEAD + EAST, /* eastward */
    HEAD + SOUTH, WALL_NE,     WALL_NS,      WALL_WN,     /* southward */
    WALL_NE,      HEAD + WEST, WALL_ES,      WALL_EW};    /* westward */

uint8_t paint_left, paint_top;
uint8_t paint_glowing;

static uint8_t glowing_x[MAX_GLOWING], glowing_y[MAX_GLOWING];

static void paint(Cell cell, uint8_t glows)
{
    static const Tile SCENERY_TILE[] = {TILE_FLOOR, TILE_BORDER, TILE_OBSTACLE};
    static const Ink SCENERY_INK[] = {INK_BLUE, INK_BLUE, INK_SKY};
    const uint8_t owner = CELL_OWNER_OF(cell);
    Tile tile = TILE_OF_SHAPE[cell & CELL_SHAPE];

    if (cell < CELL_TRAIL) {
        pen_ink = SCENERY_INK[cell];
        tile = SCENERY_TILE[cell];
    } else if (cell >= CELL_BURNT) {
        pen_ink = INK_BURNT + owner;
        tile = tile >= HEAD ? TILE_WRECK : TILE_BURNT + tile;
    } else {
        pen_ink = glows || tile >= HEAD ? INK_GLOW + owner : owner;
        tile += (Tile)(TILE_RIDERS + owner * RIDER_TILES);
    }
    pen_x = grid_x + paint_left;
    pen_y = grid_y + paint_top;
    video_put(tile);
}

void paint_cell(Cell cell)
{
    paint(cell, 0);
}

void paint_changes(void)
{
    uint8_t change;
    Cell cell;

    while (paint_glowing) {
        --paint_glowing;
        grid_x = glowing_x[paint_glowing];
        grid_y = glowing_y[paint_glowing];
        paint_cell(grid_get());
    }
    for (change = 0; change != grid_changes; ++change) {
        grid_x = grid_change_x[change];
        grid_y = grid_change_y[change];
        cell = grid_change_cell[change];
        if (cell >= CELL_TRAIL && cell < CELL_BURNT && !CELL_IS_HEAD(cell)) {
            glowing_x[paint_glowing] = grid_x;
            glowing_y[paint_glowing] = grid_y;
            ++paint_glowing;
        }
        paint(cell, 1);
    }
}
