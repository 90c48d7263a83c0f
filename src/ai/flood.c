#include "ai/flood.h"

#include "ai/marks.h"

static uint8_t queue_x[FLOOD_MAX_CAP], queue_y[FLOOD_MAX_CAP];
static uint8_t counted, limit;

static void visit(void)
{
    const CellIndex cell = grid_index();

    if (counted == limit || grid_marks[cell] >= marks_stamp)
        return;
    grid_marks[cell] = marks_stamp;
    queue_x[counted] = grid_x;
    queue_y[counted] = grid_y;
    ++counted;
}

uint8_t flood_room(uint8_t cap)
{
    uint8_t next;
    Heading heading;

    if (marks_stamp == MARKS_LAST_STAMP)
        marks_wipe();
    ++marks_stamp;
    limit = cap;
    counted = 0;
    visit();
    for (next = 0; next != counted && counted != limit; ++next) {
        for (heading = 0; heading != HEADINGS; ++heading) {
            grid_x = queue_x[next];
            grid_y = queue_y[next];
            grid_step(heading);
            visit();
        }
    }
    return counted;
}
