#include "features/link/screens/waiting.h"

#include "features/link/protocol/link.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"
#include "ui/view.h"

#define HOW_TO_LEAVE IN_GREY "HOLD FIRE TO LEAVE"

enum {
    QUIET_FRAMES = 30, /* a shorter wait is not worth a box */
    BOX_ROW = 9
};

static uint8_t frames_to_box; /* 0 for never */
static uint8_t box_is_open;
static uint8_t leaving_pad, frames_to_leave;

void waiting_open_box(const char *why)
{
    if (box_is_open)
        return;
    box_is_open = 1;
    controls_flush();
    frames_to_leave = 0;
    audio_engines(0);
    pen_ink = INK_WHITE;
    view_box(BOX_ROW, 24, 7);
    text_centred(BOX_ROW + 2, why);
    text_centred(BOX_ROW + 4, HOW_TO_LEAVE);
    video_show();
}

void waiting_close_box(void)
{
    frames_to_box = 0;
    if (box_is_open)
        view_close_box();
    box_is_open = 0;
}

void waiting_show_page(const char *why)
{
    page_begin("LINK");
    text_centred(BOX_ROW, why);
    text_centred(21, HOW_TO_LEAVE);
    video_show();
    frames_to_leave = 0;
}

/* Only a new press can leave, so a rider who was boosting when the line stalled stays. */
void waiting_pass_frame(void)
{
    while (controls_next()) {
        if (controls_fresh & BUTTON_FIRE) {
            leaving_pad = pad_number;
            frames_to_leave = clock_rate();
        }
    }
    if (!(controls_held[leaving_pad] & BUTTON_FIRE))
        frames_to_leave = 0;
    if (frames_to_leave && !--frames_to_leave)
        link_end(LINK_QUIT);
    if (frames_to_box && !--frames_to_box)
        waiting_open_box("WAITING");
    clock_wait();
    ++controls_seed;
}

void waiting_for(void (*step)(void))
{
    frames_to_box = QUIET_FRAMES;
    frames_to_leave = 0;
    step();
    waiting_close_box();
}
