#include "features/editor/canvas.h"

#include "ai/search/scratch.h"
#include "features/editor/draft.h"
#include "game/layout.h"
#include "game/riders.h"
#include "ui/paint.h"
#include "ui/text.h"
#include "ui/view.h"

#include <string.h>

enum { CELLS_AN_UPDATE = 12, BLINK_FRAMES = 32, DARK_FROM = 22 };

/* Plans with a bit a cell, as the draft's walls are. No rider thinks while the draft is shown. */
#define shown_walls scratch_first
#define shown_marks (scratch_first + LAYOUT_WALL_BYTES)
#define marks scratch_second

Fault canvas_fault;
uint8_t canvas_culprit;

static uint8_t shown_x[STARTS], shown_y[STARTS];
static uint8_t has_cursor;
static uint8_t blink;
static uint8_t is_checking;
static uint8_t is_stale; /* the plans may differ from the screen */

static void draw_cell(void)
{
    const uint8_t start = draft_start_here();
    const uint8_t seat = start % (uint8_t)MAX_RIDERS;

    if (start == STARTS) {
        if (draft_has_wall())
            paint_cell(CELL_OBSTACLE);
        else
            paint_cell((marks[LAYOUT_BYTE_OF(grid_x, grid_y)] & LAYOUT_BIT_OF(grid_x))
                           ? CELL_WARNING
                           : CELL_FLOOR);
    } else if (canvas_fault && start == canvas_culprit && blink >= DARK_FROM) {
        paint_cell(CELL_WARNING);
    } else {
        paint_cell(
            (Cell)(CELL_TRAIL | seat << 4 | HEAD_SHAPE[grid_x <= draft.width >> 1 ? EAST : WEST]));
    }
}

static void draw_cursor(void)
{
    uint8_t image;

    for (image = 0; draft_find_image(image); ++image) {
        if (has_cursor && blink < DARK_FROM) {
            pen_x = grid_x + paint_left;
            pen_y = grid_y + paint_top;
            pen_ink = image && (grid_x != draft_x || grid_y != draft_y) ? INK_GREY : INK_WHITE;
            video_put(pen_ink == INK_WHITE ? TILE_TARGET : TILE_LIT);
        } else {
            draw_cell();
        }
    }
}

void canvas_hide_cursor(void)
{
    has_cursor = 0;
    draw_cursor();
}

void canvas_show_cursor(void)
{
    has_cursor = 1;
    blink = 0;
    draw_cursor();
}

static void draw_start(uint8_t start)
{
    grid_x = shown_x[start];
    grid_y = shown_y[start];
    draw_cell();
}

static void update_starts(void)
{
    uint8_t start;

    for (start = 0; start != STARTS; ++start) {
        if (shown_x[start] == draft.start_x[start] && shown_y[start] == draft.start_y[start])
            continue;
        draw_start(start);
        shown_x[start] = draft.start_x[start];
        shown_y[start] = draft.start_y[start];
        draw_start(start);
    }
}

static void update_plans(void)
{
    uint8_t drawn = 0;
    uint8_t at;
    uint8_t changed;
    uint8_t changed_marks;

    for (at = 0; at != LAYOUT_WALL_BYTES; ++at) {
        changed = shown_walls[at];
        changed ^= draft.walls[at];
        changed_marks = shown_marks[at];
        changed_marks ^= marks[at];
        changed |= changed_marks;
        if (!changed)
            continue;
        if (drawn >= CELLS_AN_UPDATE)
            return;
        shown_walls[at] = draft.walls[at];
        shown_marks[at] = marks[at];
        grid_y = at / (uint8_t)LAYOUT_ROW_BYTES + 1;
        grid_x = (uint8_t)(at % (uint8_t)LAYOUT_ROW_BYTES * 8);
        for (; changed; changed <<= 1) {
            ++grid_x;
            if (changed & 0x80) {
                draw_cell();
                ++drawn;
            }
        }
    }
    is_stale = 0;
}

void canvas_update(void)
{
    if (draft_is_unchecked) {
        is_stale = 1;
        update_starts();
    }
    if (is_stale)
        update_plans();
}

/* A walled-in start has its room marked, and a cramped one the cells that it has ahead. */
static void take_verdict(void)
{
    const uint8_t pardoned = canvas_culprit;

    canvas_fault = inspection.fault;
    canvas_culprit = inspection.start;
    draw_start(pardoned);
    memset(marks, 0, LAYOUT_WALL_BYTES);
    if (canvas_fault == FAULT_WALLED_IN)
        memcpy(marks, inspection.room, LAYOUT_WALL_BYTES);
    grid_x = draft.start_x[canvas_culprit];
    grid_y = draft.start_y[canvas_culprit];
    for (; canvas_fault == FAULT_CRAMPED && inspection.clear_cells; --inspection.clear_cells) {
        grid_step(draft.start_x[canvas_culprit] <= draft.width >> 1 ? EAST : WEST);
        marks[LAYOUT_BYTE_OF(grid_x, grid_y)] |= LAYOUT_BIT_OF(grid_x);
    }
    is_stale = 1;
    is_checking = 0;
}

static void check_further(void)
{
    if (draft_is_unchecked) {
        canvas_update();
        draft_is_unchecked = 0;
        memcpy(&inspection.layout, &draft, LAYOUT_SIZE);
        playable_begin();
        is_checking = 1;
    } else if (!playable_continue()) {
        take_verdict();
    }
}

void canvas_finish_check(void)
{
    while (draft_is_unchecked || is_checking)
        check_further();
}

void canvas_pass_frame(void)
{
    blink = (uint8_t)(blink + 1) & (BLINK_FRAMES - 1);
    if (!blink || blink == DARK_FROM) {
        draw_start(canvas_culprit);
        draw_cursor();
    } else if (is_stale) {
        canvas_update();
        if (!is_stale)
            draw_cursor();
    } else if (draft_is_unchecked || is_checking) {
        check_further();
    }
}

void canvas_begin(void)
{
    uint8_t start;

    memset(&rules, 0, sizeof rules);
    catalogue_laid = rules.layout = LAYOUT_DRAFT;
    arena_open(draft.width, draft.height);
    view_begin();
    memset(shown_walls, 0, (size_t)2 * LAYOUT_WALL_BYTES);
    memset(marks, 0, LAYOUT_WALL_BYTES);
    has_cursor = canvas_fault = 0;
    for (start = 0; start != STARTS; ++start) {
        shown_x[start] = draft.start_x[start];
        shown_y[start] = draft.start_y[start];
        draw_start(start);
    }
    draft_is_unchecked = 1;
    do
        canvas_update();
    while (is_stale);
}
