#include "features/editor/draft.h"

#include <stddef.h>
#include <string.h>

/*
 * The history is a ring of the bytes that were replaced. A stroke lists a byte only once, so the
 * longest fits, and it pushes the oldest strokes out.
 */
enum { HISTORY = 128, BEGINS_STROKE = 0x80, OFFSET = 0x7f };

/* An image's bits say which mirrors make it. */
enum { ACROSS = 1, DOWN = 2 };

#define bytes ((uint8_t *)&draft)

Layout draft;
uint8_t draft_is_unsaved, draft_is_unchecked;
Mirror draft_mirror;
uint8_t draft_x, draft_y;

static uint8_t old_offset[HISTORY], old_byte[HISTORY];
static uint8_t history_end, history_length;
static uint8_t stroke_length, was_unsaved;

static uint8_t step;
static uint8_t image;

static void step_back(void)
{
    step = (uint8_t)(step - 1) & (HISTORY - 1);
}

static void remember(uint8_t offset)
{
    const uint8_t place = offset;
    uint8_t count;

    step = history_end;
    for (count = stroke_length; count; --count) {
        step_back();
        if ((old_offset[step] & OFFSET) == place)
            return;
    }
    old_offset[history_end] = stroke_length ? place : place | BEGINS_STROKE;
    old_byte[history_end] = bytes[place];
    history_end = (uint8_t)(history_end + 1) & (HISTORY - 1);
    ++stroke_length;
    if (history_length != HISTORY)
        ++history_length;
}

static void change(uint8_t offset, uint8_t byte)
{
    if (bytes[offset] == byte)
        return;
    remember(offset);
    bytes[offset] = byte;
    draft_is_unsaved = draft_is_unchecked = 1;
}

void draft_begin_stroke(void)
{
    stroke_length = 0;
    was_unsaved = draft_is_unsaved;
}

uint8_t draft_undo(void)
{
    uint8_t count = 0;

    stroke_length = 0;
    step = history_end;
    do {
        if (count == history_length)
            return 0;
        step_back();
        ++count;
    } while (!(old_offset[step] & BEGINS_STROKE));
    history_length -= count;
    for (step = history_end; count; --count) {
        step_back();
        bytes[old_offset[step] & OFFSET] = old_byte[step];
    }
    history_end = step;
    draft_is_unsaved = draft_is_unchecked = 1;
    return 1;
}

void draft_cancel_stroke(void)
{
    if (stroke_length)
        (void)draft_undo();
    draft_is_unsaved = was_unsaved;
}

uint8_t draft_find_image(uint8_t which)
{
    static const uint8_t IMAGES[MIRRORS] = {4, 2, 1};
    const uint8_t flips = which;

    grid_x = flips & ACROSS ? (uint8_t)(draft.width + 1 - draft_x) : draft_x;
    grid_y = flips & DOWN ? (uint8_t)(draft.height + 1 - draft_y) : draft_y;
    return flips != IMAGES[draft_mirror];
}

uint8_t draft_has_wall(void)
{
    return draft.walls[LAYOUT_BYTE_OF(grid_x, grid_y)] & LAYOUT_BIT_OF(grid_x);
}

uint8_t draft_start_here(void)
{
    const uint8_t *column = draft.start_x;
    uint8_t start;

    /* memchr is quicker than a loop in C, and most columns have no start. */
    while ((column = memchr(column, grid_x, (uint8_t)(draft.start_x + STARTS - column))) != NULL) {
        start = (uint8_t)(column++ - draft.start_x);
        if (draft.start_y[start] == grid_y)
            return start;
    }
    return STARTS;
}

void draft_paint(uint8_t is_wall)
{
    uint8_t offset;

    for (image = 0; draft_find_image(image); ++image) {
        if (!draft_has_wall() == !is_wall || (is_wall && draft_start_here() != STARTS))
            continue;
        offset = LAYOUT_BYTE_OF(grid_x, grid_y) + (uint8_t)offsetof(Layout, walls);
        change(offset, bytes[offset] ^ LAYOUT_BIT_OF(grid_x));
    }
}

/* In four-way, the two starts of a match for two are a half turn apart. */
void draft_move_start(uint8_t start)
{
    static const uint8_t CORNER_CHANGE[] = {0, START_TOP_RIGHT, START_BOTTOM_LEFT,
                                            START_BOTTOM_RIGHT};
    uint8_t moved;

    for (image = 0; draft_find_image(image); ++image) {
        moved = start;
        if (moved < START_LEFT)
            moved ^= CORNER_CHANGE[image];
        else if (image == (draft_mirror == MIRROR_FOUR_WAY ? ACROSS | DOWN : ACROSS))
            moved ^= 1;
        else if (image)
            continue;
        change(moved + (uint8_t)offsetof(Layout, start_x), grid_x);
        change(moved + (uint8_t)offsetof(Layout, start_y), grid_y);
    }
}

static uint8_t walls_fit_mirror(void)
{
    uint8_t at;

    for (at = 0; at != LAYOUT_WALL_BYTES; ++at) {
        if (!draft.walls[at])
            continue;
        draft_y = at / (uint8_t)LAYOUT_ROW_BYTES + 1;
        draft_x = (uint8_t)(at % (uint8_t)LAYOUT_ROW_BYTES * 8);
        do {
            ++draft_x;
            for (image = 0; draft_find_image(image) && draft_has_wall(); ++image) {
            }
            if (image && draft_find_image(image))
                return 0;
        } while (draft_x % 8U);
    }
    return 1;
}

void draft_begin(const Layout *arena)
{
    memcpy(&draft, arena, LAYOUT_SIZE);
    history_end = history_length = stroke_length = draft_is_unsaved = 0;
    draft_mirror = MIRROR_FOUR_WAY;
    while (draft_mirror != MIRROR_OFF && !walls_fit_mirror())
        ++draft_mirror;
    draft_x = draft.width / 3U;
    draft_y = draft.height / 3U;
}
