/* The twin of platform/6502/marks.s. */
#include "ai/search/marks.h"

uint8_t marks_stamp;

void ENTRY(marks_wipe)(void)
{
    CellIndex cell;

    for (cell = 0; cell != GRID_SIZE; ++cell)
        if (grid_marks[cell] != MARK_SOLID)
            grid_marks[cell] = 0;
    marks_stamp = 0;
}
