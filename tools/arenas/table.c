#define _POSIX_C_SOURCE 200809L

#include "table.h"

#include "../text/text.h"
#include "game/variety/own.h"
#include "game/variety/variety.h"
#include "layouts.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char DEFAULT_NAME[] = "OPEN";

typedef struct {
    Drawing drawing;
    int patterns, row[ARENA_HEIGHT]; /* in the pool, and from there */
    Layout layout;
    char path[PATH_MAX];
} Arena;

static Arena arenas[MAX_LAYOUTS];
static size_t arena_count;

/* Records hold these, so the hash can never change. */
static ArenaId id_of(const char *name)
{
    ArenaId id = 0;

    for (; *name; ++name)
        id = (ArenaId)(id * 33U + (unsigned char)*name);
    return id ? id : 1;
}

static void name_after_file(Arena *arena)
{
    layout_name(&arena->layout, arena->path);
    arena->layout.id = id_of(arena->layout.name);
    if (arena->layout.id == TOUR_ID || arena->layout.id == SCATTER_ID || arena->layout.id >= OWN_ID)
        arena->layout.id ^= 0x8000; /* those are the game's own */
    for (const Arena *other = arenas; other != arena; ++other) {
        if (strcmp(other->layout.name, arena->layout.name) == 0)
            refuse(arena->path, 0, "%s is named %s too", other->path, arena->layout.name);
        if (other->layout.id == arena->layout.id)
            refuse(arena->path, 0, "the name has the same hash as %s; change one",
                   other->layout.name);
    }
}

static void add_arena(const char *folder, const char *path)
{
    if (arena_count == MAX_LAYOUTS)
        refuse(folder, 0, "there are more than %d arenas", MAX_LAYOUTS);

    Arena *const arena = &arenas[arena_count++];

    if (snprintf(arena->path, sizeof arena->path, "%s", path) >= PATH_MAX)
        refuse(folder, 0, "the path is too long");
    name_after_file(arena);
}

static int default_first_then_by_name(const void *left, const void *right)
{
    const char *const first = ((const Arena *)left)->layout.name;
    const char *const second = ((const Arena *)right)->layout.name;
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
    if (strcmp(arenas[LAYOUT_OPEN].layout.name, DEFAULT_NAME) != 0)
        refuse(folder, 0, "open.txt, the default arena, is missing");
    for (Arena *arena = arenas; arena != arenas + arena_count; ++arena)
        layout_read(&arena->layout, &arena->drawing, arena->path);
    check_default(&arenas[LAYOUT_OPEN].drawing);
}

static bool is_named(const Arena *arena, const char *const *names)
{
    while (*names && strcmp(arena->layout.name, *names) != 0)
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
        (void)fprintf(stderr, "%s %s%s", before, arena->layout.name, count ? "" : "\n");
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

static uint8_t pool[MAX_LAYOUTS * LAYOUT_WALL_BYTES];
static int pool_size;

/* Returns where a row is in the pool, from `at` on. It may overlap others, or run past the end. */
static int pool_row(const uint8_t *walls, int at)
{
    for (;; ++at) {
        const int there = pool_size - at < LAYOUT_ROW_BYTES ? pool_size - at : LAYOUT_ROW_BYTES;

        if (memcmp(pool + at, walls, (size_t)there) != 0)
            continue;
        memcpy(pool + at, walls, LAYOUT_ROW_BYTES);
        pool_size += LAYOUT_ROW_BYTES - there;
        return at;
    }
}

/* An arena shares the rows of those before it, as far back as an offset of one byte reaches. */
static void pool_rows(Arena *arena)
{
    enum { REACH = UINT8_MAX + 1 - LAYOUT_WALL_BYTES };

    arena->patterns = pool_size > REACH ? pool_size - REACH : 0;
    for (size_t y = 0; y != ARENA_HEIGHT; ++y)
        arena->row[y] =
            pool_row(arena->layout.walls + y * LAYOUT_ROW_BYTES, arena->patterns) - arena->patterns;
}

void table_print(const char *folder, long without)
{
    load_folder(folder);
    leave_out(folder, without);
    (void)printf("/* Made by tools/arenas. */\n#include \"game/catalogue.h\"\n\n");
    for (Arena *arena = arenas; arena != arenas + arena_count; ++arena)
        pool_rows(arena);
    (void)printf("static const uint8_t ROWS[] = {");
    for (int at = 0; at != pool_size; ++at)
        (void)printf("%s0x%02x,", at % 16 ? " " : "\n    ", pool[at]);
    (void)printf("\n};\n");
    (void)printf("const uint8_t layout_count = %zu;\n", arena_count);
    (void)printf("const PackedLayout layouts[] = {\n");
    for (const Arena *arena = arenas; arena != arenas + arena_count; ++arena) {
        const Drawing *const drawing = &arena->drawing;

        (void)printf("    {0x%04x, \"%s\", %d, %d, ", arena->layout.id, arena->layout.name,
                     drawing->width, drawing->height);
        print_list(drawing->start_x, STARTS);
        print_list(drawing->start_y, STARTS);
        print_list(arena->row, ARENA_HEIGHT);
        (void)printf("ROWS + %d},\n", arena->patterns);
    }
    (void)printf("};\n");
}
