#include "drawing.h"

#include "../text/text.h"
#include "game/playable.h"

#include <ctype.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum { MAX_BYTES = 65536 };

static const char ALPHABET[] = "#. " START_LETTERS "abcdlr";

static bool is_all_cells(const char *line)
{
    return !line[strspn(line, ALPHABET)];
}

/* Text before the first such line and after the last is a title or a note. */
static bool looks_like_a_row(const char *line)
{
    const size_t length = strlen(line);

    return length > 3 && is_all_cells(line) && strchr("#.", line[0]) &&
           strchr("#.", line[length - 1]);
}

static bool is_blank_or_comment(const char *line)
{
    if (!*line)
        return true;
    return strncmp(line, "# ", 2) == 0 && !is_all_cells(line) && line[strlen(line) - 1] != '#';
}

/* A comment may fill a line, or follow a row. */
static void cut_comment(char *line)
{
    char *end = strchr(line, ';');

    if (!end)
        end = strstr(line, "//");
    if (!end)
        return;
    while (end != line && isblank((unsigned char)end[-1]))
        --end;
    *end = '\0';
}

/* The length that most rows have, so that the odd one is blamed even if it is the first. */
static int usual_length(char *const *lines, int first, int last)
{
    static int rows_of_length[MAX_BYTES + 1];
    size_t usual = strlen(lines[first]);

    memset(rows_of_length, 0, sizeof rows_of_length);
    for (int index = first; index <= last; ++index) {
        const size_t length = strlen(lines[index]);

        if (!is_blank_or_comment(lines[index]) && ++rows_of_length[length] > rows_of_length[usual])
            usual = length;
    }
    return (int)usual;
}

static void note_start(Drawing *drawing, int x, int y)
{
    const char letter = drawing->cells[y][x];
    static const char LETTERS[] = START_LETTERS;
    const ptrdiff_t start = strchr(LETTERS, letter) - LETTERS;

    if (drawing->start_x[start])
        refuse(drawing->path, drawing->line_of_row[y], "a second start %c; the first is on line %d",
               letter, drawing->line_of_row[drawing->start_y[start]]);
    drawing->start_x[start] = x;
    drawing->start_y[start] = y;
}

static void read_row(Drawing *drawing, int y, const char *line, bool is_border)
{
    const int number = drawing->line_of_row[y];
    const int length = (int)strlen(line);

    if (!is_all_cells(line))
        refuse(drawing->path, number, "cell %d is not one of # . A B C D L R",
               (int)strspn(line, ALPHABET) + 1);
    if (length != drawing->width + 2)
        refuse(drawing->path, number, "ragged: this row has %d cells, and the others have %d",
               length, drawing->width + 2);
    for (int x = 0; x != length; ++x) {
        const char cell = (char)(line[x] == ' ' ? DRAWN_FLOOR : toupper((unsigned char)line[x]));

        if ((is_border || !x || x == length - 1) && cell != DRAWN_WALL)
            refuse(drawing->path, number, "the border has a gap at cell %d", x + 1);
        drawing->cells[y][x] = cell;
        if (isalpha((unsigned char)cell))
            note_start(drawing, x, y);
    }
}

static void read_rows(Drawing *drawing, char *const *lines, int first, int last)
{
    int y = 0;

    drawing->width = usual_length(lines, first, last) - 2;
    if (drawing->width > ARENA_NARROW)
        refuse(drawing->path, first + 1, "oversized: the floor is %d cells wide; the most is %d",
               drawing->width, ARENA_NARROW);
    for (int index = first; index <= last; ++index) {
        if (is_blank_or_comment(lines[index]))
            continue;
        if (y == ARENA_HEIGHT + 2)
            refuse(drawing->path, index + 1, "oversized: the floor is more than %d cells tall",
                   ARENA_HEIGHT);
        drawing->line_of_row[y] = index + 1;
        read_row(drawing, y++, lines[index], index == first || index == last);
    }
    drawing->height = y < 2 ? 0 : y - 2;
}

void drawing_read(Drawing *drawing, const char *path)
{
    const Strings lines = text_lines(path, MAX_BYTES);
    int first = -1;
    int last = -1;

    for (int index = 0; index != lines.count; ++index) {
        cut_comment(lines.items[index]);
        if (looks_like_a_row(lines.items[index])) {
            first = first < 0 ? index : first;
            last = index;
        }
    }
    if (first < 0)
        refuse(path, 1, "there is no drawing: rows of # and . inside a border of #");
    *drawing = (Drawing){.path = path};
    read_rows(drawing, lines.items, first, last);
    strings_free(lines);
    if (drawing->width < LAYOUT_MIN_WIDTH || drawing->height < LAYOUT_MIN_HEIGHT)
        refuse(path, first + 1, "undersized: the floor is %dx%d; the least is %dx%d",
               drawing->width, drawing->height, LAYOUT_MIN_WIDTH, LAYOUT_MIN_HEIGHT);
    for (int start = 0; start != STARTS; ++start)
        if (!drawing->start_x[start])
            refuse(path, first + 1, "missing spawn: the drawing has no start %c",
                   START_LETTERS[start]);
}
