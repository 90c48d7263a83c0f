/*
 * Converts a sheet of text art into tiles.
 *
 * A sheet is bands of eight lines, cut into tiles from the left. '.' is colour 0, '#' is colour 1
 * and a hexadecimal digit is its own colour. Spaces, blank lines and what follows ';' are ignored.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TILE_HEIGHT = 8, MAX_PLANES = 4, MAX_TILES = 256, MAX_WIDTH = 512, MAX_LINE = 1024 };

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
    unsigned line;
    uint8_t band[TILE_HEIGHT][MAX_WIDTH];
    unsigned band_width, band_rows;
    uint8_t tiles[MAX_TILES][MAX_PLANES * TILE_HEIGHT];
    unsigned tile_count;
    FILE *map; /* if set, equal tiles are kept once, and each cell's tile number goes here */
} Sheet;

static _Noreturn void refuse(const Sheet *sheet, const char *cause)
{
    fprintf(stderr, "%s:%u: %s\n", sheet->path, sheet->line, cause);
    exit(EXIT_FAILURE);
}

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
        refuse(sheet, "more than 256 tiles");
    if (number == sheet->tile_count)
        memcpy(sheet->tiles[sheet->tile_count++], tile, sizeof tile);
    if (sheet->map)
        fputc((int)number, sheet->map);
}

static uint8_t colour_of(const Sheet *sheet, char pixel)
{
    static const char DIGITS[] = ".123456789abcdef";
    const char *digit = strchr(DIGITS, pixel == '#' ? '1' : pixel);

    if (!digit)
        refuse(sheet, "a pixel must be '.', '#' or a hexadecimal digit from 1");
    if ((digit - DIGITS) >> (sheet->format->planes * sheet->format->depth))
        refuse(sheet, "a colour is too high for the format");
    return (uint8_t)(digit - DIGITS);
}

static void read_line(Sheet *sheet, const char *text)
{
    unsigned width = 0;

    for (; *text && *text != ';'; ++text) {
        if (strchr(" \t\r\n", *text))
            continue;
        if (width == MAX_WIDTH)
            refuse(sheet, "wider than 512 pixels");
        sheet->band[sheet->band_rows][width++] = colour_of(sheet, *text);
    }
    if (!width)
        return;
    if (width % sheet->format->width)
        refuse(sheet, "the line is not a whole number of tiles wide");
    if (sheet->band_rows && width != sheet->band_width)
        refuse(sheet, "the line is not as wide as the one above it");
    sheet->band_width = width;
    if (++sheet->band_rows < TILE_HEIGHT)
        return;
    for (unsigned left = 0; left < width; left += sheet->format->width)
        cut_tile(sheet, left);
    sheet->band_rows = 0;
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
    char text[MAX_LINE];

    sheet.format = argc == 4 || argc == 5 ? format_named(argv[1]) : NULL;
    if (!sheet.format) {
        fputs("usage: art mono|pairs|planes2|planes4 SHEET TILES [MAP]\n", stderr);
        return EXIT_FAILURE;
    }
    sheet.path = argv[2];
    FILE *input = open_file(sheet.path, "r");
    if (argc == 5)
        sheet.map = open_file(argv[4], "wb");
    while (fgets(text, sizeof text, input)) {
        ++sheet.line;
        if (!strchr(text, '\n') && !feof(input))
            refuse(&sheet, "longer than 1022 characters");
        read_line(&sheet, text);
    }
    close_file(input, sheet.path);
    if (sheet.band_rows)
        refuse(&sheet, "the last band has fewer than eight lines");
    if (sheet.map)
        close_file(sheet.map, argv[4]);

    FILE *output = open_file(argv[3], "wb");
    for (unsigned tile = 0; tile < sheet.tile_count; ++tile)
        fwrite(sheet.tiles[tile], TILE_HEIGHT, sheet.format->planes, output);
    close_file(output, argv[3]);
    return EXIT_SUCCESS;
}
