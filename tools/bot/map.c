#include "map.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 80, END_OF_INPUT = -1, ABSENT = 0 };

const int MAP_STEP_X[HEADINGS] = {[EAST] = 1, [WEST] = -1};
const int MAP_STEP_Y[HEADINGS] = {[NORTH] = -1, [SOUTH] = 1};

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

Map map_of_walls(int width, int height)
{
    Map map = {.width = width, .height = height};

    memset(map.solid, true, sizeof map.solid);
    return map;
}

static Map parse_size(const char *line, int length)
{
    char *middle;
    char *end;
    const long width = strtol(line, &middle, 10);
    const long height = strtol(middle, &end, 10);

    if (end == middle || end + strspn(end, " \t") != line + length)
        refuse("a map must start with its width and height, as in \"26 26\"");
    if (width < 1 || height < 1)
        refuse("a map of %ldx%ld has no floor", width, height);
    if (width > MAP_MAX_SIDE || height > MAP_MAX_SIDE)
        refuse("a map of %ldx%ld is too large: the limit is %dx%d", width, height, MAP_MAX_SIDE,
               MAP_MAX_SIDE);
    return map_of_walls((int)width, (int)height);
}

static void parse_cell(char letter, int x, int y, Map *map)
{
    if (letter == '1' || letter == '2') {
        const int rider = letter - '1';

        if (map->x[rider] != ABSENT)
            refuse("row %d, column %d: a second rider %c", y, x, letter);
        map->x[rider] = x;
        map->y[rider] = y;
    } else if (letter != '#' && letter != ' ') {
        refuse("row %d, column %d: byte 0x%02x is not '#', ' ', '1' or '2'", y, x,
               (unsigned char)letter);
    }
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
    *map = parse_size(line, length);
    for (int y = 0; y != map->height; ++y) {
        length = read_line(input, line);
        if (length == END_OF_INPUT)
            refuse("the map ends after %d of its %d rows", y, map->height);
        if (length != map->width)
            refuse("row %d has %d cells, not %d", y + 1, length, map->width);
        for (int x = 0; x != length; ++x)
            parse_cell(line[x], x + 1, y + 1, map);
    }
    for (int rider = 0; rider != MAP_RIDERS; ++rider)
        if (map->x[rider] == ABSENT)
            refuse("the map has no rider %d", rider + 1);
    return true;
}
