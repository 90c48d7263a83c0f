/* The twin of platform/6502/grid.s. */
#include "game/grid.h"

#include <string.h>

Cell grid_cells[GRID_SIZE];
uint8_t grid_marks[GRID_SIZE];
DEFINE_HOT(uint8_t, grid_x);
DEFINE_HOT(uint8_t, grid_y);
uint8_t grid_changes;
uint8_t grid_change_x[GRID_MAX_CHANGES], grid_change_y[GRID_MAX_CHANGES];
Cell grid_change_cell[GRID_MAX_CHANGES];
uint16_t grid_hash;

void grid_reset(void)
{
    memset(grid_cells, CELL_BORDER, sizeof grid_cells);
    memset(grid_marks, MARK_SOLID, sizeof grid_marks);
    grid_changes = 0;
    grid_hash = 0;
}

void grid_step(Heading heading)
{
    static const uint8_t STEP_X[HEADINGS] = {0, 1, 0, 0xff};
    static const uint8_t STEP_Y[HEADINGS] = {0xff, 0, 1, 0};

    grid_x += STEP_X[heading];
    grid_y += STEP_Y[heading];
}

CellIndex grid_index(void)
{
    const uint8_t plane = (uint8_t)((grid_y & 1) << 1 | (grid_x & 1));
    const uint8_t index = (uint8_t)((grid_y >> 1) * GRID_STRIDE + (grid_x >> 1));

    return (CellIndex)(plane << 8 | index);
}

Cell grid_get(void)
{
    return grid_cells[grid_index()];
}

void grid_put(Cell cell)
{
    const CellIndex index = grid_index();
    const uint8_t mark = cell == CELL_FLOOR ? 0 : MARK_SOLID;

    grid_cells[index] = cell;
    grid_marks[index] = mark;
}

void grid_change(Cell cell)
{
    /* Two running sums, as in Fletcher's checksum, so that the order of the changes counts. */
    const uint8_t low = (uint8_t)((uint8_t)(grid_hash + cell) ^ grid_x);
    const uint8_t high = (uint8_t)((uint8_t)((grid_hash >> 8) + low) ^ grid_y);

    grid_hash = (uint16_t)((uint16_t)high << 8 | low);
    grid_change_x[grid_changes] = grid_x;
    grid_change_y[grid_changes] = grid_y;
    grid_change_cell[grid_changes] = cell;
    ++grid_changes;
    grid_put(cell);
}
