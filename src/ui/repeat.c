#include "ui/repeat.h"

#include "ui/controls.h"

enum { REPEAT_AFTER = 20, REPEAT_EVERY = 4 }; /* frames */

Buttons repeat_await(Buttons repeating)
{
    static uint8_t frames;
    Buttons pressed;

    video_show();
    for (;;) {
        pressed = controls_poll();
        if (pressed) {
            frames = REPEAT_AFTER;
            return pressed;
        }
        --frames;
        if (!frames) {
            frames = REPEAT_EVERY;
            controls_fresh = controls_held[pad_number] & repeating;
            if (controls_fresh)
                return controls_fresh;
        }
    }
}
