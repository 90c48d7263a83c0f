/*
 * The arena's cells, and a cursor to reach them with.
 *
 * The cells lie in four planes, by the parity of x and y. A plane is one page, so a cell's index is
 * one byte and a 6502 reaches each neighbour with one indexed load.
 */
#ifndef GAME_GRID_H
#define GAME_GRID_H

#include "game/cell.h"

enum {
    GRID_PLANES = 4,
    GRID_PLANE_SIZE = 256,
    GRID_STRIDE = 20, /* of a plane: the grid is 40 cells wide */
    GRID_SIZE = GRID_PLANES * GRID_PLANE_SIZE,
    GRID_MAX_CHANGES = 48, /* four riders that each step and then blast a hole make 44 */
    MARK_SOLID = 0xff
};

/* The plane in the high byte, and the index within it in the low byte. */
typedef uint16_t CellIndex;

extern Cell grid_cells[GRID_SIZE];

/*
 * Scratch for searches, laid out like the cells. grid_put() keeps a solid cell at MARK_SOLID and
 * resets a freed one to 0, so that one comparison tells a search "solid, or seen already".
 */
extern uint8_t grid_marks[GRID_SIZE];

/* The cursor. (0, 0) is the top left cell of the border. */
DECLARE_HOT(uint8_t, grid_x);
DECLARE_HOT(uint8_t, grid_y);

/* What grid_change() wrote since the count was last zeroed, in order: all that a view must draw. */
extern uint8_t grid_changes;
extern uint8_t grid_change_x[GRID_MAX_CHANGES], grid_change_y[GRID_MAX_CHANGES];
extern Cell grid_change_cell[GRID_MAX_CHANGES];

/* A running hash of every change. */
extern uint16_t grid_hash;

/* Makes every cell a border cell, and forgets the changes and the hash. */
void grid_reset(void);

/* Moves the cursor one cell. */
void grid_step(Heading heading);

CellIndex grid_index(void);
Cell grid_get(void);
void grid_put(Cell cell);

/* Puts, lists and hashes the cell. The caller keeps within GRID_MAX_CHANGES. */
void grid_change(Cell cell);

#endif
