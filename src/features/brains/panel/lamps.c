/* The twin of platform/6502/lamps.s. */
#include "features/brains/panel/lamps.h"

#include "features/brains/panel/looks.h"
#include "features/brains/panel/readings.h"

uint8_t lamp_count;
uint8_t lamp_x[MAX_LAMPS], lamp_y[MAX_LAMPS];
uint8_t lamp_source[MAX_LAMPS], lamp_style[MAX_LAMPS], lamp_shown[MAX_LAMPS];
uint8_t lamps_allowance;

static void show(uint8_t lamp, Look look)
{
    static const Ink INK_OF_LOOK[] = {INK_BLUE, INK_CYAN, INK_WHITE, INK_YELLOW};

    if (look == lamp_shown[lamp] || !lamps_allowance)
        return;
    --lamps_allowance;
    lamp_shown[lamp] = look;
    pen_x = lamp_x[lamp];
    pen_y = lamp_y[lamp];
    pen_ink = INK_OF_LOOK[look / LOOK_LIT];
    video_put((Tile)(TILE_PANEL + look % LOOK_LIT));
}

void lamps_show_neurons(uint8_t neurons)
{
    uint8_t lamp = neurons;

    while (lamp--)
        show(lamp, LOOKS[STYLE_NEURON + neuron_activity[lamp]]);
}

void lamps_show_others(uint8_t neurons)
{
    uint8_t lamp = lamp_count;

    while (lamp-- != neurons)
        show(lamp, LOOKS[lamp_style[lamp] + readings[lamp_source[lamp]]]);
}
