#define _POSIX_C_SOURCE 200809L

#include "layouts.h"

#include "../text/text.h"
#include "game/playable.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

void layout_name(Layout *layout, const char *path)
{
    const char *const file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *const extension = strrchr(file, '.');

    if (!extension || strcasecmp(extension, ".txt") != 0)
        refuse(path, 0, "an arena's file is its name and then .txt");
    if (extension - file > LAYOUT_NAME_LENGTH)
        refuse(path, 0, "the name has more than %d characters", LAYOUT_NAME_LENGTH);
    memset(layout->name, 0, sizeof layout->name);
    for (size_t index = 0; file + index != extension; ++index) {
        const int letter = strchr("-_", file[index]) ? ' ' : toupper((unsigned char)file[index]);

        if (!LAYOUT_IS_NAME_CHARACTER(letter))
            refuse(path, 0, "a name has only the letters A to Z, digits, spaces, - and _");
        layout->name[index] = (char)letter;
    }
}

/* A drawing that has been read can have no other fault than these two. */
static void refuse_unless_playable(const Layout *layout, const Drawing *drawing)
{
    inspection.layout = *layout;
    if (playable_verdict() == FAULT_NONE)
        return;

    const int line = drawing->line_of_row[layout->start_y[inspection.start]];
    const char letter = START_LETTERS[inspection.start];

    if (inspection.fault == FAULT_WALLED_IN)
        refuse(drawing->path, line, "walled in: start %c cannot reach all the other starts",
               letter);
    refuse(drawing->path, line, "start %c rides %s and needs %d clear cells ahead, but has %d",
           letter, layout->start_x[inspection.start] <= layout->width / 2 ? "right" : "left",
           PLAYABLE_CLEAR_RUN, inspection.clear_cells);
}

void layout_read(Layout *layout, Drawing *drawing, const char *path)
{
    drawing_read(drawing, path);
    layout->width = (uint8_t)drawing->width;
    layout->height = (uint8_t)drawing->height;
    for (int start = 0; start != STARTS; ++start) {
        layout->start_x[start] = (uint8_t)drawing->start_x[start];
        layout->start_y[start] = (uint8_t)drawing->start_y[start];
    }
    memset(layout->walls, 0, sizeof layout->walls);
    for (int y = 1; y <= drawing->height; ++y)
        for (int x = 1; x <= drawing->width; ++x)
            if (drawing->cells[y][x] == DRAWN_WALL)
                layout->walls[LAYOUT_BYTE_OF(x, y)] |= LAYOUT_BIT_OF(x);
    refuse_unless_playable(layout, drawing);
}

static int cell_of(const Layout *layout, int x, int y)
{
    if (!x || !y || x > layout->width || y > layout->height)
        return DRAWN_WALL;
    for (int start = 0; start != STARTS; ++start)
        if (layout->start_x[start] == x && layout->start_y[start] == y)
            return START_LETTERS[start];
    return (layout->walls[LAYOUT_BYTE_OF(x, y)] & LAYOUT_BIT_OF(x)) ? DRAWN_WALL : DRAWN_FLOOR;
}

void layout_print(const Layout *layout, FILE *file)
{
    for (int y = 0; y != layout->height + 2; ++y) {
        for (int x = 0; x != layout->width + 2; ++x)
            (void)fputc(cell_of(layout, x, y), file);
        (void)fputc('\n', file);
    }
}
