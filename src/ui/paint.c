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

typedef struct {
    uint8_t x, y;
    Tile tile;
    Ink ink;
} Glow;

uint8_t paint_left, paint_top;
uint8_t paint_glowing;

static Glow glows[MAX_GLOWING]; /* each as it is to be drawn once it has cooled */
static uint8_t painted;         /* of the grid's changes */

/* Sets the pen's ink too. */
static Tile tile_of(Cell cell)
{
    const uint8_t owner = CELL_OWNER_OF(cell);
    const Tile shape = TILE_OF_SHAPE[cell & CELL_SHAPE];

    if (cell == CELL_OBSTACLE) {
        pen_ink = INK_SKY;
        return TILE_OBSTACLE;
    }
    if (cell < CELL_TRAIL) {
        pen_ink = INK_BLUE;
        return cell == CELL_FLOOR ? TILE_FLOOR : TILE_BORDER;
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
    video_put(tile_of(cell));
}

static Tile take_change(void)
{
    pen_x = grid_change_x[painted] + paint_left;
    pen_y = grid_change_y[painted] + paint_top;
    return tile_of(grid_change_cell[painted++]);
}

void paint_changes(void)
{
    Glow *glow;
    Tile tile;

    while (paint_glowing) {
        glow = &glows[--paint_glowing];
        pen_x = glow->x;
        pen_y = glow->y;
        pen_ink = glow->ink;
        video_put(glow->tile);
    }
    for (painted = 0; painted != grid_changes;) {
        tile = take_change();
        if (pen_ink < INK_GLOW) {
            glow = &glows[paint_glowing++];
            glow->x = pen_x;
            glow->y = pen_y;
            glow->ink = pen_ink;
            glow->tile = tile;
            pen_ink += INK_GLOW;
        }
        video_put(tile);
    }
}

/* A blast can take a wall that is still glowing, which must not come back as it cools. */
void paint_later_changes(void)
{
    Glow *glow;
    Tile tile;

    while (painted != grid_changes) {
        tile = take_change();
        for (glow = glows; glow != glows + paint_glowing; ++glow) {
            if (glow->x == pen_x && glow->y == pen_y) {
                glow->ink = pen_ink;
                glow->tile = tile;
            }
        }
        video_put(tile);
    }
}
