/* The twin of platform/6502/paint.s. */
#include "ui/paint.h"

#include "game/grid.h"
#include "game/rules.h"
#include "platform.h"

enum { HEAD = WALL_SHAPES };

/* A row for each heading that a rider comes in on, and a column for each that it leaves on. */
static const Tile TILE_OF_SHAPE[HEADINGS * HEADINGS] = {
    WALL_NS,      WALL_ES,     HEAD + NORTH, WALL_SW,     /* northward */
    WALL_WN,      WALL_EW,     WALL_SW,      HEAD + EAST, /* eastward */
    HEAD + SOUTH, WALL_NE,     WALL_NS,      WALL_WN,     /* southward */
    WALL_NE,      HEAD + WEST, WALL_ES,      WALL_EW};    /* westward */

static const Tile SCENERY_TILE[] = {TILE_FLOOR, TILE_BORDER, TILE_OBSTACLE, TILE_WARNING};
static const Ink SCENERY_INK[] = {INK_BLUE, INK_BLUE, INK_SKY, INK_RED};

uint8_t paint_left, paint_top;
uint8_t paint_hides_heads;

static uint8_t painted; /* of the grid's changes */

static uint8_t is_hidden(Cell cell)
{
    return paint_hides_heads && cell >= CELL_TRAIL && cell < CELL_BURNT && CELL_IS_HEAD(cell);
}

/* Sets the pen's ink too. */
static Tile tile_of(Cell cell)
{
    const uint8_t owner = CELL_OWNER_OF(cell);
    const Tile shape = TILE_OF_SHAPE[cell & CELL_SHAPE];

    if (cell < sizeof SCENERY_TILE) {
        pen_ink = SCENERY_INK[cell];
        return SCENERY_TILE[cell];
    }
    if (cell >= CELL_BURNT) {
        pen_ink = INK_BURNT + owner;
        return shape >= HEAD ? TILE_WRECK : TILE_BURNT + shape;
    }
    pen_ink = shape >= HEAD ? INK_GLOW + owner : owner;
    return (Tile)(TILE_RIDERS + owner * RIDER_TILES + shape);
}

void paint_cell(Cell cell)
{
    pen_x = grid_x + paint_left;
    pen_y = grid_y + paint_top;
    video_put(tile_of(is_hidden(cell) ? CELL_FLOOR : cell));
}

void paint_changes(void)
{
    painted = 0;
    paint_later_changes();
}

/* A hidden head's cell was floor already. */
void paint_later_changes(void)
{
    for (; painted != grid_changes; ++painted) {
        if (is_hidden(grid_change_cell[painted]))
            continue;
        pen_x = grid_change_x[painted] + paint_left;
        pen_y = grid_change_y[painted] + paint_top;
        video_put(tile_of(grid_change_cell[painted]));
    }
}
