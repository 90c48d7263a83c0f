#include "playable.h"

#include "../text/text.h"

#include <stdbool.h>

enum { MIN_RUN = 4 };

typedef struct {
    bool cells[ARENA_HEIGHT + 2][ARENA_NARROW + 2];
} Reach;

static bool spread(const Drawing *drawing, Reach *reach)
{
    bool grew = false;

    for (int y = 1; y <= drawing->height; ++y) {
        for (int x = 1; x <= drawing->width; ++x) {
            if (reach->cells[y][x] || drawing->cells[y][x] == DRAWN_WALL)
                continue;
            reach->cells[y][x] = reach->cells[y - 1][x] || reach->cells[y + 1][x] ||
                                 reach->cells[y][x - 1] || reach->cells[y][x + 1];
            grew |= reach->cells[y][x];
        }
    }
    return grew;
}

static int starts_within_reach(const Drawing *drawing, int start)
{
    Reach reach = {0};
    int count = 0;

    reach.cells[drawing->start_y[start]][drawing->start_x[start]] = true;
    for (bool grew = true; grew;)
        grew = spread(drawing, &reach);
    for (int other = 0; other != STARTS; ++other)
        count += reach.cells[drawing->start_y[other]][drawing->start_x[other]];
    return count;
}

/* Blames the loneliest start, which is the one that was shut in rather than shut out. */
static void check_connected(const Drawing *drawing)
{
    int loneliest = 0;

    for (int start = 1; start != STARTS; ++start)
        if (starts_within_reach(drawing, start) < starts_within_reach(drawing, loneliest))
            loneliest = start;
    if (starts_within_reach(drawing, loneliest) != STARTS)
        refuse(drawing->path, drawing->line_of_row[drawing->start_y[loneliest]],
               "walled in: start %c cannot reach all the other starts", START_LETTERS[loneliest]);
}

static bool is_for_two(char letter)
{
    return letter == START_LETTERS[START_LEFT] || letter == START_LETTERS[START_RIGHT];
}

static void check_run(const Drawing *drawing, int start)
{
    const char *const row = drawing->cells[drawing->start_y[start]];
    const int x = drawing->start_x[start];
    const int step = x <= drawing->width / 2 ? 1 : -1;

    for (int run = 0; run != MIN_RUN; ++run) {
        const char cell = row[x + step * (run + 1)];

        if (cell == DRAWN_WALL || (cell != DRAWN_FLOOR && is_for_two(cell) == is_for_two(row[x])))
            refuse(drawing->path, drawing->line_of_row[drawing->start_y[start]],
                   "start %c rides %s and needs %d clear cells ahead, but has %d", row[x],
                   step > 0 ? "right" : "left", MIN_RUN, run);
    }
}

void playable_check(const Drawing *drawing)
{
    check_connected(drawing);
    for (int start = 0; start != STARTS; ++start)
        check_run(drawing, start);
}
