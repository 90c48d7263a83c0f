/*
 * kernels NAME: drives one kernel, or its twin, through seeded cases and prints all that its
 * contract defines. Every build must print the same.
 */
#include "ai/random.h"
#include "ai/search/flood.h"
#include "ai/search/marks.h"
#include "game/arena.h"
#include "game/round.h"
#include "rooms.h"
#include "state.h"

#include <stdio.h>
#include <string.h>

static uint16_t digest(const uint8_t *bytes, uint16_t count)
{
    uint8_t low = 0;
    uint8_t high = 0;

    for (; count; --count) {
        low += *bytes++;
        high += low;
    }
    return (uint16_t)((uint16_t)high << 8 | low);
}

static void print_grid(void)
{
    (void)printf("cells %04x marks %04x stamp %u\n", digest(grid_cells, GRID_SIZE),
                 digest(grid_marks, GRID_SIZE), marks_stamp);
}

static void drive_random(void)
{
    static const uint16_t SEEDS[] = {0, 1, 0x0100, 0x8000, 0xffff, 12345};
    static uint8_t throws[4096];
    size_t seed;
    size_t index;

    for (seed = 0; seed != sizeof SEEDS / sizeof *SEEDS; ++seed) {
        random_seed(SEEDS[seed]);
        for (index = 0; index != sizeof throws; ++index)
            throws[index] = random_byte();
        (void)printf("%u %04x\n", throws[0], digest(throws, sizeof throws));
    }
}

static void drive_cell(void)
{
    const uint8_t column = grid_x;
    const uint8_t row = grid_y;
    const Cell cell = random_byte() & 1 ? random_byte() : CELL_FLOOR;

    if (grid_changes == GRID_MAX_CHANGES) {
        (void)printf("list %04x %04x %04x\n", digest(grid_change_x, GRID_MAX_CHANGES),
                     digest(grid_change_y, GRID_MAX_CHANGES),
                     digest(grid_change_cell, GRID_MAX_CHANGES));
        grid_changes = 0;
    }
    if (random_byte() & 3)
        grid_change(cell);
    else
        grid_put(cell);
    (void)printf("%u %u %04x ", grid_index(), grid_get(), grid_hash);
    grid_step(random_byte() & 3);
    (void)printf("%u %u\n", grid_x, grid_y);
    grid_x = column;
    grid_y = row;
}

/* Every cell of a floor, and of its border. */
static void drive_floor(uint8_t width, uint8_t height)
{
    arena_open(width, height);
    print_grid();
    for (grid_y = 0; grid_y != height + 2; ++grid_y)
        for (grid_x = 0; grid_x != width + 2; ++grid_x)
            drive_cell();
    print_grid();
}

static void drive_grid(void)
{
    drive_floor(ARENA_WIDE, ARENA_HEIGHT);
    drive_floor(ARENA_NARROW, ARENA_TALL);
}

static void drive_marks(void)
{
    Room room;
    CellIndex cell;

    for (room = 0; room != ROOMS; ++room) {
        room_lay(room);
        for (cell = 0; cell != GRID_SIZE; ++cell)
            if (grid_cells[cell] == CELL_FLOOR)
                grid_marks[cell] = random_byte() & MARKS_LAST_STAMP;
        marks_stamp = MARKS_LAST_STAMP;
        marks_wipe();
        print_grid();
    }
}

static void drive_one_flood(uint8_t cap)
{
    const uint8_t count = flood_room(cap);
    uint16_t marked = 0;
    uint16_t places = 0;
    CellIndex cell;

    /* A flood that counts nothing takes no stamp, and so has no marks of its own. */
    for (cell = 0; count && cell != GRID_SIZE; ++cell) {
        if (grid_marks[cell] == marks_stamp) {
            ++marked;
            places += cell;
        }
    }
    (void)printf("%u,%u cap %u: %u, %u marked %u with %u\n", grid_x, grid_y, cap, count, marked,
                 count == cap ? 0U : places, marks_stamp);
}

/* Each room is filled in little by little, until it has broken into many small ones. */
static void drive_flood(void)
{
    Room room;
    uint8_t trial;

    for (room = 0; room != ROOMS; ++room) {
        room_lay(room);
        for (trial = 0; trial != 100; ++trial) {
            room_pick_floor();
            drive_one_flood(trial < 3 ? trial : random_byte());
            drive_one_flood(FLOOD_MAX_CAP);
            grid_put(CELL_OBSTACLE);
            if (!trial)
                drive_one_flood(FLOOD_MAX_CAP);
            room_pick_floor();
            grid_put(CELL_TRAIL);
        }
    }
    /* The tallest floor reaches the last index of a plane. */
    arena_open(ARENA_NARROW, ARENA_TALL);
    grid_x = ARENA_NARROW;
    grid_y = ARENA_TALL;
    drive_one_flood(FLOOD_MAX_CAP);
}

/* On a tiny floor, riders that turn and use powers at random collide in every way. */
static void drive_step(void)
{
    uint16_t trial;
    uint8_t seat;

    rules.mode = MODE_TURBO;
    rules.riders = MAX_RIDERS;
    for (trial = 0; trial != 600; ++trial) {
        arena_open(trial & 1 ? 6 : 3, 3);
        for (seat = 0; seat != MAX_RIDERS; ++seat) {
            do {
                grid_x = random_byte() & 7;
                grid_y = random_byte() & 3;
            } while (grid_get() != CELL_FLOOR);
            rider_spawn(seat, random_byte() & 3);
            rider_length[seat] = 255; /* so that the next step carries */
        }
        round_begin();
        for (seat = 0; seat != MAX_RIDERS; ++seat) {
            const Intent intent = random_byte() & (trial & 2 ? 15 : 7);

            rider_intent[seat] = intent;
        }
        round_tick();
        state_print();
    }
}

int main(int argc, char **argv)
{
    const char *const name = argc == 2 ? argv[1] : "";

    random_seed(1);
    if (!strcmp(name, "random")) {
        drive_random();
    } else if (!strcmp(name, "grid")) {
        drive_grid();
    } else if (!strcmp(name, "marks")) {
        drive_marks();
    } else if (!strcmp(name, "flood")) {
        drive_flood();
    } else if (!strcmp(name, "step")) {
        drive_step();
    } else {
        (void)fputs("usage: kernels random|grid|marks|flood|step\n", stderr);
        return 2;
    }
    return 0;
}
