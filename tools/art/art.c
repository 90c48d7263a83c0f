/*
 * Converts a sheet of text art into tiles.
 *
 * A sheet is bands of eight lines, cut into tiles from the left. '.' is colour 0, '#' is colour 1
 * and a hexadecimal digit is its own colour. Spaces, blank lines and what follows ';' are ignored.
 */
#define _POSIX_C_SOURCE 200809L

#include "../text/text.h"

#include <ctype.h>
#include <libgen.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { TILE_HEIGHT = 8, MAX_PLANES = 4, MAX_TILES = 256, MAX_WIDTH = 512, MAX_BYTES = 1 << 20 };

typedef struct {
    const char *name;
    unsigned width;  /* of a tile, in pixels */
    unsigned planes; /* of eight bytes each, one after another */
    unsigned depth;  /* bits of a pixel in each plane */
} Format;

static const Format FORMATS[] = {
    {"mono", 8, 1, 1}, {"pairs", 4, 1, 2}, {"planes2", 8, 2, 1}, {"planes4", 8, 4, 1}};

typedef struct {
    const Format *format;
    const char *path;
    int line;
    uint8_t band[TILE_HEIGHT][MAX_WIDTH];
    unsigned band_width, band_rows;
    uint8_t tiles[MAX_TILES][MAX_PLANES * TILE_HEIGHT];
    unsigned tile_count;
    FILE *map; /* if set, equal tiles are kept once, and each cell's tile number goes here */
} Sheet;

static FILE *open_file(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);

    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

static void close_file(FILE *file, const char *path)
{
    if (ferror(file) || fclose(file)) {
        perror(path);
        exit(EXIT_FAILURE);
    }
}

static void cut_tile(Sheet *sheet, unsigned left)
{
    const Format *format = sheet->format;
    uint8_t tile[MAX_PLANES * TILE_HEIGHT] = {0};
    unsigned number = sheet->map ? 0 : sheet->tile_count;

    for (unsigned byte = 0; byte < format->planes * TILE_HEIGHT; ++byte) {
        for (unsigned x = 0; x < format->width; ++x) {
            const unsigned colour = sheet->band[byte % TILE_HEIGHT][left + x];
            const unsigned bits = colour >> byte / TILE_HEIGHT & ((1U << format->depth) - 1);
            tile[byte] = (uint8_t)((unsigned)tile[byte] << format->depth | bits);
        }
    }
    while (number < sheet->tile_count && memcmp(sheet->tiles[number], tile, sizeof tile) != 0)
        ++number;
    if (number == MAX_TILES)
        refuse(sheet->path, sheet->line, "more than 256 tiles");
    if (number == sheet->tile_count)
        memcpy(sheet->tiles[sheet->tile_count++], tile, sizeof tile);
    if (sheet->map)
        fputc((int)number, sheet->map);
}

static uint8_t colour_of(const Sheet *sheet, char pixel)
{
    static const char DIGITS[] = ".123456789abcdef";
    const char *digit = strchr(DIGITS, pixel == '#' ? '1' : tolower((unsigned char)pixel));

    if (!digit)
        refuse(sheet->path, sheet->line, "a pixel must be '.', '#' or a hexadecimal digit from 1");
    if ((digit - DIGITS) >> (sheet->format->planes * sheet->format->depth))
        refuse(sheet->path, sheet->line, "a colour is too high for the format");
    return (uint8_t)(digit - DIGITS);
}

static void read_line(Sheet *sheet, const char *text)
{
    unsigned width = 0;

    for (; *text && *text != ';'; ++text) {
        if (isblank((unsigned char)*text))
            continue;
        if (width == MAX_WIDTH)
            refuse(sheet->path, sheet->line, "wider than 512 pixels");
        sheet->band[sheet->band_rows][width++] = colour_of(sheet, *text);
    }
    if (!width)
        return;
    if (width % sheet->format->width)
        refuse(sheet->path, sheet->line, "the line is not a whole number of tiles wide");
    if (sheet->band_rows && width != sheet->band_width)
        refuse(sheet->path, sheet->line, "the line is not as wide as the one above it");
    sheet->band_width = width;
    if (++sheet->band_rows < TILE_HEIGHT)
        return;
    for (unsigned left = 0; left < width; left += sheet->format->width)
        cut_tile(sheet, left);
    sheet->band_rows = 0;
}

static void read_sheet(Sheet *sheet)
{
    const Strings lines = text_lines(sheet->path, MAX_BYTES);

    while (sheet->line != lines.count)
        read_line(sheet, lines.items[sheet->line++]);
    strings_free(lines);
    if (sheet->band_rows)
        refuse(sheet->path, sheet->line, "the last band has fewer than eight lines");
    if (!sheet->tile_count)
        refuse(sheet->path, 0, "there is no art: a tile is eight lines of '.', '#' and digits");
}

/* The build asks for font.txt, and a file called FONT.TXT will do. */
static const char *find_sheet(const char *path)
{
    static char found[PATH_MAX];
    char folder[PATH_MAX];

    (void)snprintf(folder, sizeof folder, "%s", path);

    const Strings files = text_files(dirname(folder));

    for (int index = 0; index != files.count; ++index) {
        if (strcasecmp(files.items[index], path) != 0)
            continue;
        if (*found)
            refuse(files.items[index], 0, "%s has the same name; remove one of the two", found);
        (void)snprintf(found, sizeof found, "%s", files.items[index]);
    }
    strings_free(files);
    return *found ? found : path;
}

static const Format *format_named(const char *name)
{
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; ++i)
        if (strcmp(FORMATS[i].name, name) == 0)
            return &FORMATS[i];
    return NULL;
}

int main(int argc, char **argv)
{
    static Sheet sheet;

    sheet.format = argc == 4 || argc == 5 ? format_named(argv[1]) : NULL;
    if (!sheet.format) {
        fputs("usage: art mono|pairs|planes2|planes4 SHEET TILES [MAP]\n", stderr);
        return EXIT_FAILURE;
    }
    sheet.path = find_sheet(argv[2]);
    if (argc == 5)
        sheet.map = open_file(argv[4], "wb");
    read_sheet(&sheet);
    if (sheet.map)
        close_file(sheet.map, argv[4]);

    FILE *output = open_file(argv[3], "wb");
    for (unsigned tile = 0; tile < sheet.tile_count; ++tile)
        fwrite(sheet.tiles[tile], TILE_HEIGHT, sheet.format->planes, output);
    close_file(output, argv[3]);
    return EXIT_SUCCESS;
}
