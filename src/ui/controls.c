#include "ui/controls.h"

#include <string.h>

enum { ANSWERS = BUTTON_FIRE | BUTTON_SECOND };

Buttons controls_held[PORT_PADS];
uint8_t controls_guarded[PORT_PADS], controls_unrested[PORT_PADS];
DEFINE_HOT(Buttons, controls_fresh);
uint16_t controls_seed;
Buttons (*controls_idle_hook)(void);

static Buttons last_changed[PORT_PADS];
static uint8_t counted_to; /* the frame from which the pads' rest is still to be counted */
static uint8_t is_echo;    /* the change is a bounce, or was meant for the screen before */

uint8_t controls_next(void)
{
    Buttons changed;

    if (!pads_next())
        return 0;
    changed = controls_held[pad_number] ^ pad_buttons;
    controls_held[pad_number] = pad_buttons;
    controls_fresh = changed & pad_buttons;
    is_echo = 0;
    if (pad_is_hasty)
        is_echo = last_changed[pad_number] & changed;
    last_changed[pad_number] = changed;
    if (controls_fresh & ANSWERS) {
        if (controls_unrested[pad_number] && controls_guarded[pad_number])
            is_echo = 1;
        controls_unrested[pad_number] = REST_FRAMES;
        counted_to = clock_frames();
    }
    return 1;
}

Buttons controls_press(void)
{
    while (controls_next()) {
        if (pad_buttons & (BUTTON_UP | BUTTON_DOWN))
            controls_fresh &= (Buttons) ~(BUTTON_LEFT | BUTTON_RIGHT);
        if (controls_fresh && !is_echo) {
            if (controls_fresh & ANSWERS)
                controls_guarded[pad_number] = 0;
            return controls_fresh;
        }
    }
    return 0;
}

static void count_rest(void)
{
    const uint8_t passed = clock_frames() - counted_to;
    uint8_t pad = PORT_PADS;
    uint8_t frames;

    counted_to = clock_frames();
    do {
        --pad;
        frames = controls_unrested[pad];
        frames = frames > passed ? frames - passed : 0;
        controls_unrested[pad] = frames;
    } while (pad);
}

Buttons controls_poll(void)
{
    if (controls_press())
        return controls_fresh;
    clock_wait();
    ++controls_seed;
    count_rest();
    return controls_idle_hook ? controls_idle_hook() : 0;
}

void controls_guard(uint8_t must_be_read)
{
    memset(controls_guarded, must_be_read, sizeof controls_guarded);
}

void controls_flush(void)
{
    while (controls_next()) {
    }
}

Buttons controls_await(Buttons buttons, uint8_t tenths)
{
    uint16_t frames = (uint16_t)(tenths * (uint8_t)(clock_rate() / 10U));
    Buttons pressed;
    Buttons wanted;

    video_show();
    for (;;) {
        pressed = controls_poll();
        wanted = pressed & buttons;
        if (wanted)
            return wanted;
        if (!pressed && frames) {
            --frames;
            if (!frames)
                return 0;
        }
    }
}
