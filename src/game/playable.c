/*
 * The flood fill sweeps down the rows and up again, eight cells at a time, until nothing is added.
 * A row's last two bits are never floor, so the fill cannot wrap round to the next.
 */
#include "game/playable.h"

#include <string.h>

enum { LEFTMOST = 0x80, RIGHTMOST = 0x01, SPREADS_A_CALL = 8, BACKWARD = 0xff };

#define drawn inspection.layout

/* The room, from so many bytes on. */
#define ROOM_FROM(offset) (inspection.above + LAYOUT_ROW_BYTES + (offset))

static uint8_t start;
static uint8_t at, bit;
static uint8_t unreached; /* of the floor in this byte */
static uint8_t direction; /* of the sweep: 1 or BACKWARD */
static uint8_t has_grown; /* in this sweep */
static uint8_t is_reached[STARTS];
static uint8_t fewest;     /* starts in any room so far */
static uint8_t is_blaming; /* this flood only shows the loneliest start's room again */

static void find_start(void)
{
    grid_x = drawn.start_x[start];
    grid_y = drawn.start_y[start];
}

/* Sets `at` and `bit` from the grid's cursor, and returns whether that is floor. */
static uint8_t locate(void)
{
    if ((uint8_t)(grid_x - 1) >= ARENA_NARROW || (uint8_t)(grid_y - 1) >= ARENA_HEIGHT)
        return 0;
    at = LAYOUT_BYTE_OF(grid_x, grid_y);
    bit = LAYOUT_BIT_OF(grid_x);
    return inspection.floor[at] & bit;
}

/* Whether one of the starts from `first` up to `end` is under the cursor. */
static uint8_t meets_start(uint8_t first, uint8_t end)
{
    uint8_t other;

    for (other = first; other != end; ++other)
        if (drawn.start_x[other] == grid_x && drawn.start_y[other] == grid_y)
            return 1;
    return 0;
}

static uint8_t is_misshapen(void)
{
    char letter;

    for (at = 0; (letter = drawn.name[at]) != 0; ++at)
        if (at == LAYOUT_NAME_LENGTH || !LAYOUT_IS_NAME_CHARACTER(letter))
            return 1;
    return (uint8_t)(drawn.width - LAYOUT_MIN_WIDTH) > ARENA_NARROW - LAYOUT_MIN_WIDTH ||
           (uint8_t)(drawn.height - LAYOUT_MIN_HEIGHT) > ARENA_HEIGHT - LAYOUT_MIN_HEIGHT;
}

static void find_floor(void)
{
    uint8_t rows;

    at = 0;
    for (rows = drawn.height; rows; --rows) {
        grid_x = drawn.width;
        do {
            bit = 0xff;
            if (grid_x < 8)
                bit = (uint8_t)(0xff00U >> grid_x);
            grid_x = grid_x < 8 ? 0 : grid_x - 8;
            bit &= (uint8_t)~drawn.walls[at];
            inspection.floor[at] = bit;
            ++at;
        } while (at % LAYOUT_ROW_BYTES);
    }
}

static void begin_flood(void)
{
    memset(inspection.room, 0, sizeof inspection.room);
    find_start();
    (void)locate();
    inspection.room[at] = bit;
    at = 0;
    direction = 1;
    has_grown = 1;
}

static void spread(void)
{
    uint8_t cells = inspection.room[at];
    uint8_t beside = ROOM_FROM(-LAYOUT_ROW_BYTES)[at];

    beside |= ROOM_FROM(LAYOUT_ROW_BYTES)[at];
    if (ROOM_FROM(-1)[at] & RIGHTMOST)
        beside |= LEFTMOST;
    if (ROOM_FROM(1)[at] & LEFTMOST)
        beside |= RIGHTMOST;
    for (;;) {
        beside |= (uint8_t)(cells << 1) | cells >> 1;
        beside &= unreached;
        if (!beside)
            break;
        cells += beside;
        unreached -= beside;
        has_grown = 1;
    }
    inspection.room[at] = cells;
}

static void check_runs(void)
{
    uint8_t step;

    for (start = 0; start != STARTS; ++start) {
        inspection.start = start;
        find_start();
        step = grid_x <= drawn.width >> 1 ? 1 : BACKWARD;
        for (inspection.clear_cells = 0; inspection.clear_cells != PLAYABLE_CLEAR_RUN;
             ++inspection.clear_cells) {
            grid_x += step;
            if (!locate() || (start < START_LEFT ? meets_start(0, START_LEFT)
                                                 : meets_start(START_LEFT, STARTS))) {
                inspection.fault = FAULT_CRAMPED;
                return;
            }
        }
    }
}

/* The loneliest start gets the blame, since it was shut in rather than shut out. */
static uint8_t end_flood(void)
{
    const uint8_t flooded = start;
    uint8_t count = 0;

    for (start = 0; start != STARTS; ++start) {
        find_start();
        (void)locate();
        bit &= inspection.room[at];
        if (bit) {
            is_reached[start] = 1;
            ++count;
        }
    }
    if (count == STARTS) {
        check_runs();
        return 0;
    }
    if (is_blaming) {
        inspection.fault = FAULT_WALLED_IN;
        return 0;
    }
    if (count < fewest) {
        fewest = count;
        inspection.start = flooded;
    }
    for (start = 0; is_reached[start];) {
        if (++start == STARTS) {
            start = inspection.start;
            is_blaming = 1;
            break;
        }
    }
    begin_flood();
    return 1;
}

void ENTRY(playable_begin)(void)
{
    memset(&inspection.fault, 0, sizeof inspection - offsetof(Inspection, fault));
    if (is_misshapen()) {
        inspection.fault = FAULT_MISSHAPEN;
        return;
    }
    find_floor();
    for (start = 0; start != STARTS; ++start) {
        is_reached[start] = 0;
        find_start();
        if (!locate() || meets_start(0, start)) {
            inspection.fault = FAULT_BURIED;
            inspection.start = start;
            return;
        }
    }
    fewest = STARTS;
    start = is_blaming = 0;
    begin_flood();
}

uint8_t ENTRY(playable_continue)(void)
{
    uint8_t spreads = SPREADS_A_CALL;

    if (inspection.fault)
        return 0;
    for (; at < LAYOUT_WALL_BYTES; at += direction) {
        if (!spreads)
            return 1;
        unreached = inspection.floor[at];
        bit = inspection.room[at];
        unreached -= bit;
        if (unreached && (bit || ROOM_FROM(-LAYOUT_ROW_BYTES)[at] || ROOM_FROM(-1)[at] ||
                          ROOM_FROM(1)[at] || ROOM_FROM(LAYOUT_ROW_BYTES)[at])) {
            spread();
            --spreads;
        }
    }
    if (!has_grown)
        return end_flood();
    has_grown = 0;
    direction = (uint8_t)-direction;
    at += direction;
    return 1;
}

Fault ENTRY(playable_verdict)(void)
{
    playable_begin();
    while (playable_continue()) {
    }
    return inspection.fault;
}
