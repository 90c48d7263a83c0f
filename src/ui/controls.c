#include "ui/controls.h"

Buttons controls_held[PORT_PADS];
DEFINE_HOT(Buttons, controls_fresh);
uint16_t controls_seed;
Buttons (*controls_idle_hook)(void);

uint8_t controls_next(void)
{
    if (!pads_next())
        return 0;
    controls_fresh = (Buttons)~controls_held[pad_number];
    controls_fresh &= pad_buttons;
    controls_held[pad_number] = pad_buttons;
    return 1;
}

Buttons controls_press(void)
{
    while (controls_next()) {
        if (pad_buttons & (BUTTON_UP | BUTTON_DOWN))
            controls_fresh &= (Buttons) ~(BUTTON_LEFT | BUTTON_RIGHT);
        if (controls_fresh)
            return controls_fresh;
    }
    return 0;
}

Buttons controls_poll(void)
{
    if (controls_press())
        return controls_fresh;
    clock_wait();
    ++controls_seed;
    return controls_idle_hook ? controls_idle_hook() : 0;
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
