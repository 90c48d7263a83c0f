#include "map.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 80, END_OF_INPUT = -1, ABSENT = -1 };

__attribute__((format(printf, 1, 2))) static _Noreturn void refuse(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    (void)fputs("lightwall-bot: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

/* Returns the length of the line without its LF or CRLF. */
static int read_line(FILE *input, char line[LINE_SIZE])
{
    int length = 0;
    int letter = getc(input);

    if (letter == EOF)
        return END_OF_INPUT;
    for (; letter != EOF && letter != '\n'; letter = getc(input)) {
        if (length == LINE_SIZE - 1)
            refuse("a line is longer than %d characters", LINE_SIZE - 1);
        line[length++] = (char)letter;
    }
    if (length && line[length - 1] == '\r')
        --length;
    line[length] = '\0';
    return length;
}

static void parse_size(const char *line, int length, Map *map)
{
    char *middle;
    char *end;
    const long width = strtol(line, &middle, 10);
    const long height = strtol(middle, &end, 10);

    if (end == middle || end + strspn(end, " \t") != line + length)
        refuse("a map must start with its width and height, as in \"26 26\"");
    if (width < 3 || height < 3)
        refuse("a map of %ldx%ld has no floor inside its outer ring", width, height);
    if (!ARENA_FITS(width - 2, height - 2))
        refuse("a map of %ldx%ld is too large: the limit is %dx%d or %dx%d", width, height,
               ARENA_WIDE + 2, ARENA_HEIGHT + 2, ARENA_NARROW + 2, ARENA_TALL + 2);
    map->width = (int)width;
    map->height = (int)height;
}

static void parse_cell(char letter, int x, int y, Map *map)
{
    const bool on_ring = !x || !y || x == map->width - 1 || y == map->height - 1;

    if (letter == '1' || letter == '2') {
        const int rider = letter - '1';

        if (map->x[rider] != ABSENT)
            refuse("row %d, column %d: a second rider %c", y + 1, x + 1, letter);
        map->x[rider] = x;
        map->y[rider] = y;
    } else if (letter != '#' && letter != ' ') {
        refuse("row %d, column %d: byte 0x%02x is not '#', ' ', '1' or '2'", y + 1, x + 1,
               (unsigned char)letter);
    }
    if (on_ring && letter != '#')
        refuse("row %d, column %d: the outer ring must be '#'", y + 1, x + 1);
    map->solid[y][x] = letter != ' ';
}

bool map_read(FILE *input, Map *map)
{
    char line[LINE_SIZE];
    int length;

    do {
        length = read_line(input, line);
    } while (!length);
    if (length == END_OF_INPUT)
        return false;
    *map = (Map){.x = {ABSENT, ABSENT}};
    parse_size(line, length, map);
    for (int y = 0; y != map->height; ++y) {
        length = read_line(input, line);
        if (length == END_OF_INPUT)
            refuse("the map ends after %d of its %d rows", y, map->height);
        if (length != map->width)
            refuse("row %d has %d cells, not %d", y + 1, length, map->width);
        for (int x = 0; x != length; ++x)
            parse_cell(line[x], x, y, map);
    }
    for (int rider = 0; rider != MAP_RIDERS; ++rider)
        if (map->x[rider] == ABSENT)
            refuse("the map has no rider %d", rider + 1);
    return true;
}
