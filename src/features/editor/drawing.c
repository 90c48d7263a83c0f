#include "features/editor/drawing.h"

#include "features/editor/canvas.h"
#include "features/editor/draft.h"
#include "features/editor/keeping.h"
#include "features/editor/ride.h"
#include "features/editor/tools.h"
#include "records/shelf/keep.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/repeat.h"

#include <string.h>

enum { DOUBLE_TAP_FRAMES = 16, STICK = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT };

static uint8_t is_in_stroke; /* the fire that is held, if one is, began on a cell */
static uint8_t draws_walls;  /* or else the stroke erases them */
static uint8_t tap_frames;   /* left in which a second fire means the tools */

static Buttons pass_frame(void)
{
    if (tap_frames)
        --tap_frames;
    canvas_pass_frame();
    tools_advise(0);
    video_show();
    return 0;
}

/* One step along a line of places from 1 to `last`, which wraps. */
static uint8_t step(uint8_t place, uint8_t last, Buttons back)
{
    if (controls_fresh & back)
        return place == 1 ? last : place - 1;
    if (controls_fresh & (Buttons)(back << 1))
        return place == last ? 1 : place + 1;
    return place;
}

static void give_stick_to_tools(uint8_t to_tools)
{
    tools_have_stick = to_tools;
    tools_carried = STARTS;
    is_in_stroke = tap_frames = 0;
    tools_draw();
}

static void answer_fire(void)
{
    if (tap_frames) {
        draft_cancel_stroke();
        give_stick_to_tools(1);
    } else if (tools_carried != STARTS) {
        tools_carried = STARTS;
    } else {
        draft_begin_stroke();
        tap_frames = DOUBLE_TAP_FRAMES;
        (void)draft_find_image(0);
        tools_carried = draft_start_here();
        is_in_stroke = tools_carried == STARTS;
        draws_walls = !draft_has_wall();
        if (is_in_stroke)
            draft_paint(draws_walls);
    }
    audio_effect(EFFECT_SELECT);
}

static void answer_on_floor(void)
{
    if (controls_fresh & (BUTTON_SECOND | BUTTON_PAUSE)) {
        give_stick_to_tools(1);
        return;
    }
    if (controls_fresh & BUTTON_FIRE)
        answer_fire();
    if (!(controls_fresh & STICK) || tools_have_stick)
        return;
    tap_frames = 0;
    draft_x = step(draft_x, draft.width, BUTTON_LEFT);
    draft_y = step(draft_y, draft.height, BUTTON_UP);
    if (tools_carried != STARTS)
        draft_move_start(tools_carried);
    else if (is_in_stroke && (controls_held[pad_number] & BUTTON_FIRE))
        draft_paint(draws_walls);
}

/* Returns whether the chosen tool is one that needs another screen. */
static uint8_t use_tool(void)
{
    uint8_t is_refused = 0;

    if (tools_chosen == TOOL_UNDO) {
        is_refused = !draft_undo();
    } else if (tools_chosen == TOOL_MIRROR) {
        if (++draft_mirror == MIRRORS)
            draft_mirror = 0;
    } else {
        canvas_finish_check();
        is_refused = canvas_fault && tools_chosen != TOOL_BACK;
    }
    audio_effect(is_refused ? EFFECT_THUD : EFFECT_SELECT);
    return !is_refused && tools_chosen >= TOOL_RIDE;
}

static uint8_t answer_among_tools(void)
{
    if (controls_fresh & BUTTON_FIRE)
        return use_tool();
    tools_chosen = step(tools_chosen + 1, TOOLS, BUTTON_LEFT) - 1;
    give_stick_to_tools(controls_fresh & (BUTTON_LEFT | BUTTON_RIGHT));
    audio_effect(EFFECT_MOVE);
    return 0;
}

/* Returns when a tool needs another screen. */
static void work(void)
{
    canvas_begin();
    give_stick_to_tools(0);
    tools_advise(1);
    audio_tune(TUNE_TITLE);
    controls_flush();
    controls_idle_hook = pass_frame;
    for (;;) {
        canvas_show_cursor();
        (void)repeat_await(tools_have_stick ? 0 : STICK);
        canvas_hide_cursor();
        if (!tools_have_stick)
            answer_on_floor();
        else if (answer_among_tools())
            break;
        canvas_update();
    }
    controls_idle_hook = NULL;
}

void drawing_run(void)
{
    tools_chosen = TOOL_UNDO;
    for (;;) {
        work();
        if (tools_chosen == TOOL_RIDE) {
            shelf_clear_spare();
            memcpy(own_draft, &draft, LAYOUT_SIZE);
            editor_ride();
        } else if (tools_chosen == TOOL_SAVE) {
            keeping_name_and_save();
        } else if (keeping_lets_go(canvas_fault)) {
            return;
        }
    }
}
