/* The twin of platform/6502/flood.s: a breadth-first search, in the form that cc65 does best. */
#include "ai/search/flood.h"

#include "ai/search/marks.h"
#include "ai/search/scratch.h"

#define QUEUED_INDEX scratch_first
#define QUEUED_PLANE scratch_second

#define MARK(plane) (&grid_marks[(plane)*GRID_PLANE_SIZE])[cell]

/* cc65 subtracts one variable from another in line, but calls a routine to compare them. */
#define VISIT(plane)                                                                               \
    if (MARK(plane) != MARK_SOLID) {                                                               \
        age = marks_stamp;                                                                         \
        age -= MARK(plane);                                                                        \
        if (age) {                                                                                 \
            MARK(plane) = marks_stamp;                                                             \
            QUEUED_INDEX[counted] = cell;                                                          \
            QUEUED_PLANE[counted] = (plane);                                                       \
            ++counted;                                                                             \
            if (!--uncounted)                                                                      \
                return;                                                                            \
        }                                                                                          \
    }

/* Two neighbours share the cell's index, and two are a step from it. */
#define VISIT_NEIGHBOURS(plane, column_step, row_step)                                             \
    VISIT((plane) ^ 1)                                                                             \
    VISIT((plane) ^ 2)                                                                             \
    cell += (uint8_t)(column_step);                                                                \
    VISIT((plane) ^ 1)                                                                             \
    cell += (uint8_t)((row_step) - (column_step));                                                 \
    VISIT((plane) ^ 2)

static uint8_t counted, uncounted;
static uint8_t next, cell, age;

/* One for each plane: the corners of the 2x2 block of cells that share an index. */
static void spread_from_top_left(void)
{
    VISIT_NEIGHBOURS(0, -1, -GRID_STRIDE)
}

static void spread_from_top_right(void)
{
    VISIT_NEIGHBOURS(1, 1, -GRID_STRIDE)
}

static void spread_from_bottom_left(void)
{
    VISIT_NEIGHBOURS(2, -1, GRID_STRIDE)
}

static void spread_from_bottom_right(void)
{
    VISIT_NEIGHBOURS(3, 1, GRID_STRIDE)
}

static void spread(void)
{
    for (next = 0; uncounted && next != counted; ++next) {
        cell = QUEUED_INDEX[next];
        switch (QUEUED_PLANE[next]) {
        case 0:
            spread_from_top_left();
            break;
        case 1:
            spread_from_top_right();
            break;
        case 2:
            spread_from_bottom_left();
            break;
        default:
            spread_from_bottom_right();
            break;
        }
    }
}

uint8_t flood_from(CellIndex start, uint8_t cap)
{
    ++marks_stamp;
    grid_marks[start] = marks_stamp;
    QUEUED_INDEX[0] = (uint8_t)start;
    QUEUED_PLANE[0] = (uint8_t)(start >> 8);
    counted = 1;
    uncounted = cap;
    --uncounted;
    spread();
    return counted;
}

uint8_t flood_room(uint8_t cap)
{
    const CellIndex start = grid_index();

    if (marks_stamp == MARKS_LAST_STAMP)
        marks_wipe();
    return cap && grid_cells[start] == CELL_FLOOR ? flood_from(start, cap) : 0;
}
