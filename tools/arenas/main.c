/*
 * arenas FOLDER       prints the table of src/game/catalogue.h, made of the folder's .txt files
 * arenas --without N FOLDER  the same, for an image that has no room for N of them
 * arenas --show FILE  prints one drawing as it was understood
 */
#define _POSIX_C_SOURCE 200809L

#include "../text/text.h"
#include "drawing.h"
#include "playable.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char EXTENSION[] = ".txt";
static const char DEFAULT_NAME[] = "OPEN";

typedef struct {
    char path[PATH_MAX];
    char name[LAYOUT_NAME_LENGTH + 1];
    ArenaId id;
    Drawing drawing;
    int row[ARENA_HEIGHT];
} Arena;

static Arena arenas[MAX_LAYOUTS];
static size_t arena_count;

static void load(Drawing *drawing, const char *path)
{
    drawing_read(drawing, path);
    playable_check(drawing);
}

/* Records hold these, so the hash can never change. */
static ArenaId id_of(const char *name)
{
    ArenaId id = 0;

    for (; *name; ++name)
        id = (ArenaId)(id * 33U + (unsigned char)*name);
    return id ? id : 1;
}

static void name_after_file(Arena *arena, const char *file)
{
    const size_t length = strlen(file) - strlen(EXTENSION);

    if (length > LAYOUT_NAME_LENGTH)
        refuse(arena->path, 0, "the name has more than %d characters", LAYOUT_NAME_LENGTH);
    for (size_t index = 0; index != length; ++index) {
        const int letter = toupper((unsigned char)file[index]);

        if (!isalnum(letter) && !strchr(" -_", letter))
            refuse(arena->path, 0, "a name has only the letters A to Z, digits, spaces, - and _");
        arena->name[index] = (char)(isalnum(letter) ? letter : ' ');
    }
    arena->id = id_of(arena->name);
    if (arena->id == id_of("TOUR") || arena->id == id_of("SCATTER"))
        arena->id ^= 0x8000; /* those are the game's own */
    for (const Arena *other = arenas; other != arena; ++other) {
        if (strcmp(other->name, arena->name) == 0)
            refuse(arena->path, 0, "%s is named %s too", other->path, arena->name);
        if (other->id == arena->id)
            refuse(arena->path, 0, "the name has the same hash as %s; change one", other->name);
    }
}

static void add_arena(const char *folder, const char *path)
{
    if (arena_count == MAX_LAYOUTS)
        refuse(folder, 0, "there are more than %d arenas", MAX_LAYOUTS);

    Arena *const arena = &arenas[arena_count++];

    if (snprintf(arena->path, sizeof arena->path, "%s", path) >= PATH_MAX)
        refuse(folder, 0, "the path is too long");
    name_after_file(arena, strrchr(path, '/') + 1);
}

static int default_first_then_by_name(const void *left, const void *right)
{
    const char *const first = ((const Arena *)left)->name;
    const char *const second = ((const Arena *)right)->name;
    const int rank = !strcmp(second, DEFAULT_NAME) - !strcmp(first, DEFAULT_NAME);

    return rank ? rank : strcmp(first, second);
}

/* Chip mode is played on the first arena, and must find it whole and bare. */
static void check_default(const Drawing *open)
{
    if (open->width != ARENA_NARROW || open->height != ARENA_HEIGHT)
        refuse(open->path, open->line_of_row[0], "the open floor must be %dx%d", ARENA_NARROW,
               ARENA_HEIGHT);
    for (int y = 1; y <= open->height; ++y)
        if (memchr(&open->cells[y][1], DRAWN_WALL, ARENA_NARROW))
            refuse(open->path, open->line_of_row[y], "the open floor must have no walls");
}

static void load_folder(const char *folder)
{
    const Strings files = text_files(folder);

    for (int index = 0; index != files.count; ++index)
        add_arena(folder, files.items[index]);
    strings_free(files);
    qsort(arenas, arena_count, sizeof *arenas, default_first_then_by_name);
    if (strcmp(arenas[LAYOUT_OPEN].name, DEFAULT_NAME) != 0)
        refuse(folder, 0, "open.txt, the default arena, is missing");
    for (Arena *arena = arenas; arena != arenas + arena_count; ++arena)
        load(&arena->drawing, arena->path);
    check_default(&arenas[LAYOUT_OPEN].drawing);
}

static bool is_named(const Arena *arena, const char *const *names)
{
    while (*names && strcmp(arena->name, *names) != 0)
        ++names;
    return *names != NULL;
}

/* The last arena that an image can go without. A player's own are kept for longest. */
static Arena *least_needed(void)
{
    static const char *const GAUNTLETS[] = {"OPEN", "COMB",    "CROSS", "DIAMOND", "LANES",
                                            "MAZE", "PILLARS", "RINGS", "ROOMS",   NULL};
    static const char *const EXTRAS[] = {"BOWTIE", "BRIDGES", "CHICANE", "GARAGES",
                                         "PIT",    "STAIRS",  "TRACK",   NULL};
    Arena *players = NULL;

    for (Arena *arena = arenas + arena_count - 1; arena != arenas; --arena) {
        if (is_named(arena, EXTRAS))
            return arena;
        if (!players && !is_named(arena, GAUNTLETS))
            players = arena;
    }
    return players;
}

/* Takes some arenas away, and names them. */
static void leave_out(const char *folder, long count)
{
    const char *before = "no room for these arenas, and goes without them:";

    while (count-- > 0) {
        Arena *const arena = least_needed();

        if (!arena)
            refuse(folder, 0, "no more arenas can be left out");
        (void)fprintf(stderr, "%s %s%s", before, arena->name, count ? "" : "\n");
        before = ",";
        memmove(arena, arena + 1, (size_t)(arenas + --arena_count - arena) * sizeof *arena);
    }
}

static void print_list(const int *numbers, int count)
{
    for (int index = 0; index != count; ++index)
        (void)printf("%s%d", index ? ", " : "{", numbers[index]);
    (void)printf("}, ");
}

static uint32_t walls_of(const Drawing *drawing, int y)
{
    uint32_t walls = 0;

    for (int column = 0; y <= drawing->height && column != drawing->width; ++column)
        if (drawing->cells[y][column + 1] == DRAWN_WALL)
            walls |= UINT32_C(0x80000000) >> column;
    return walls;
}

/* Prints the arena's different rows, and notes where each of its rows is among them. */
static void print_patterns(Arena *arena)
{
    uint32_t patterns[ARENA_HEIGHT] = {0};
    int count = 0;

    (void)printf("static const uint8_t ROWS_%04x[] = {\n", arena->id);
    for (int y = 1; y <= ARENA_HEIGHT; ++y) {
        const uint32_t walls = walls_of(&arena->drawing, y);
        int pattern = 0;

        while (pattern != count && patterns[pattern] != walls)
            ++pattern;
        arena->row[y - 1] = pattern * LAYOUT_ROW_BYTES;
        if (pattern != count)
            continue;
        patterns[count++] = walls;
        (void)printf("    0x%02x, 0x%02x, 0x%02x, 0x%02x,\n", walls >> 24, walls >> 16 & 0xff,
                     walls >> 8 & 0xff, walls & 0xff);
    }
    (void)printf("};\n");
}

static void print_table(void)
{
    (void)printf("/* Made by tools/arenas. */\n#include \"game/catalogue.h\"\n\n");
    for (Arena *arena = arenas; arena != arenas + arena_count; ++arena)
        print_patterns(arena);
    (void)printf("const uint8_t layout_count = %zu;\n", arena_count);
    (void)printf("const PackedLayout layouts[] = {\n");
    for (const Arena *arena = arenas; arena != arenas + arena_count; ++arena) {
        const Drawing *const drawing = &arena->drawing;

        (void)printf("    {\"%s\", 0x%04x, %d, %d, ", arena->name, arena->id, drawing->width,
                     drawing->height);
        print_list(drawing->start_x, STARTS);
        print_list(drawing->start_y, STARTS);
        print_list(arena->row, ARENA_HEIGHT);
        (void)printf("ROWS_%04x},\n", arena->id);
    }
    (void)printf("};\n");
}

static void show(const char *path)
{
    Drawing drawing;

    load(&drawing, path);
    for (int y = 0; y != drawing.height + 2; ++y)
        (void)puts(drawing.cells[y]);
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "--show") == 0) {
        show(argv[2]);
    } else if (argc == 4 && strcmp(argv[1], "--without") == 0) {
        load_folder(argv[3]);
        leave_out(argv[3], strtol(argv[2], NULL, 10));
        print_table();
    } else if (argc == 2 && argv[1][0] != '-') {
        load_folder(argv[1]);
        print_table();
    } else {
        (void)fputs("usage: arenas FOLDER, or arenas --show FILE\n", stderr);
        return 2;
    }
    if (fflush(stdout) != 0 || ferror(stdout))
        refuse("standard output", 0, "%s", strerror(errno));
    return EXIT_SUCCESS;
}
