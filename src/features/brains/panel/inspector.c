/* The pause of a duel with a brain. */
#include "features/brains/panel/card.h"
#include "features/brains/panel/field.h"
#include "features/brains/panel/guide/guide.h"
#include "features/brains/panel/lamps.h"
#include "features/brains/panel/live.h"
#include "features/brains/panel/looks.h"
#include "features/brains/panel/panel.h"
#include "features/brains/panel/readings.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/menu.h"
#include "ui/text.h"
#include "ui/view.h"

#include <stddef.h>

enum { RESUME = MENU_BACK + 1, DRAWING, HELP, QUIT, INSPECT = MENU_BACK };
enum { REPEAT_AFTER = 16, REPEAT_EVERY = 4 }; /* frames */

static uint8_t cursor; /* a neuron, or NO_NEURON */
static uint8_t sweep, sweeps;
static uint8_t field_is_due;

static void show_cursor(void)
{
    if (cursor == NO_NEURON)
        return;
    pen_x = lamp_x[cursor];
    pen_y = lamp_y[cursor];
    pen_ink = INK_YELLOW;
    video_put(TILE_CURSOR);
    lamp_shown[cursor] = NO_LOOK;
}

static void show_sweep(void)
{
    settle_restart();
    while (settle_sweeps != sweep)
        (void)settle_step();
    card_show_sweep(cursor, sweeps);
    live_show_all();
    show_cursor();
}

static void move_cursor(uint8_t down)
{
    if (down) {
        if (++cursor == brain.neurons)
            cursor = NO_NEURON;
    } else {
        if (cursor == NO_NEURON)
            cursor = brain.neurons;
        --cursor;
    }
    lamps_allowance = EVERY_LAMP;
    lamps_show_neurons(brain.neurons);
    show_cursor();
    video_show();
    audio_effect(EFFECT_MOVE);
}

/*
 * The cursor runs for as long as the stick is held. The card, which takes longer, waits for it.
 * Returns a button that was pressed meanwhile, or 0.
 */
static Buttons run_cursor(Buttons pushed)
{
    const uint8_t pad = pad_number;
    uint8_t frames = REPEAT_AFTER;

    move_cursor(pushed & BUTTON_DOWN);
    while (controls_held[pad] & pushed) {
        if (!controls_next()) {
            clock_wait();
            if (!--frames) {
                frames = REPEAT_EVERY;
                move_cursor(pushed & BUTTON_DOWN);
            }
        } else if (controls_fresh & ANY_BUTTON) {
            return controls_fresh;
        }
    }
    card_show_neuron(cursor);
    show_sweep();
    field_is_due = 1;
    return 0;
}

static void step_sweep(uint8_t back)
{
    if (back && sweep)
        --sweep;
    else if (!back && sweep != sweeps)
        ++sweep;
    audio_effect(EFFECT_MOVE);
    show_sweep();
}

static Buttons await_press(void)
{
    Buttons pressed;

    video_show();
    if (field_is_due) {
        pressed = field_show(cursor);
        if (pressed)
            return pressed;
        field_is_due = 0;
    }
    return controls_await(0xff, FOREVER);
}

/* Returns the button that ended it, with the arena and the brain as they were. */
static Buttons inspect(void)
{
    Buttons pressed;

    cursor = NO_NEURON;
    field_is_due = 0;
    sweep = sweeps = settle_sweeps;
    card_open();
    card_show_neuron(cursor);
    show_sweep();
    controls_flush();
    do {
        pressed = await_press();
        if (pressed == BUTTON_UP || pressed == BUTTON_DOWN)
            pressed = run_cursor(pressed);
        else if (pressed & (BUTTON_LEFT | BUTTON_RIGHT))
            step_sweep(pressed & BUTTON_LEFT);
    } while (!(pressed & ANY_BUTTON));
    view_close_box();
    (void)field_show(NO_NEURON);
    settle_run();
    live_show_all();
    return pressed;
}

static uint8_t choose(void)
{
    enum { BOX_ROW = 6 };
    static const MenuItem ITEMS[] = {
        {"RESUME", BOX_ROW + 2, RESUME},   {"INSPECT", BOX_ROW + 4, INSPECT},
        {"DRAWING", BOX_ROW + 6, DRAWING}, {"HELP", BOX_ROW + 8, HELP},
        {"QUIT", BOX_ROW + 10, QUIT},      {NULL, 0, 0}};
    uint8_t choice;

    pen_ink = INK_WHITE;
    view_box(BOX_ROW, 16, 13);
    menu_cursor = 0;
    menu_open(ITEMS, NULL);
    while ((choice = menu_run()) == DRAWING && !(controls_fresh & BUTTON_PAUSE))
        live_change_drawing();
    view_close_box();
    return (controls_fresh & BUTTON_PAUSE) ? RESUME : choice;
}

uint8_t ENTRY(panel_pause)(void)
{
    uint8_t choice;

    while (!(inspect() & BUTTON_PAUSE)) {
        while ((choice = choose()) == HELP)
            if (!guide_show())
                guide_show_summary();
        if (choice != INSPECT)
            return choice == RESUME;
    }
    return 1;
}
