#include "features/brains/panel/field.h"

#include "ai/search/scratch.h"
#include "features/brains/network/inspect.h"
#include "game/arena.h"
#include "ui/controls.h"
#include "ui/paint.h"

#include <string.h>

/* By input: its weight's size in the low bits, and this if it calms the neuron. */
#define weight_of scratch_first
enum { CALMS = 0x80, SIZE = 0x7f };

static uint8_t input;
static uint8_t faintest; /* the size that a mark must exceed */

/* Returns 0 if a press cuts it short. */
static uint8_t measure(uint8_t neuron)
{
    int16_t weight;
    uint8_t sign;
    uint8_t size;

    inspect_focus(neuron);
    for (input = INPUT_CLOSE_UP; input != INPUTS; ++input) {
        if (controls_press())
            return 0;
        weight = inspect_field(input);
        sign = 0;
        if (weight < 0) {
            sign = CALMS;
            weight = (int16_t)-weight;
        }
        size = weight > SIZE * 8 ? SIZE : (uint8_t)(weight >> 3);
        if (size > faintest)
            faintest = size;
        size += sign;
        weight_of[input] = size;
    }
    faintest >>= 2;
    return 1;
}

Buttons field_show(uint8_t neuron)
{
    Cell cell;

    faintest = 0;
    memset(weight_of, 0, INPUTS);
    if (neuron != NO_NEURON && !measure(neuron))
        return controls_fresh;
    for (input = INPUT_CLOSE_UP; input != INPUTS; ++input) {
        inspect_cell(input);
        if (!arena_has_cursor())
            continue;
        cell = grid_get();
        if ((weight_of[input] & SIZE) <= faintest) {
            paint_cell(cell);
            continue;
        }
        pen_x = grid_x + paint_left;
        pen_y = grid_y + paint_top;
        pen_ink = cell == CELL_FLOOR ? INK_WHITE : INK_YELLOW;
        video_put((weight_of[input] & CALMS) ? '-' : '+');
    }
    return 0;
}
