/* The picture as a whole: dark or lit, the jolt of a crash, and the light of a win. */
#include "cells.h"
#include "frame/frame.h"

enum { FLASH_FRAMES = 2, CHEER_FADE = 0x1c };

Colour screen_surround, screen_cheer_hue;
uint8_t screen_jolt, screen_cheer, screen_mode;

static Colour surround, surround_shown;

static void shake(void)
{
    static const uint8_t SHIFTS[SCREEN_JOLT_FRAMES] = {0, 1, 0, 1, 0, 2, 0, 3, 1, 4};
    static uint8_t mode;

    --screen_jolt;
    mode = SHIFTS[screen_jolt];
    mode += screen_mode;
    ted.horizontal = mode;
    if (screen_jolt >= SCREEN_JOLT_FRAMES - FLASH_FRAMES)
        ted.background = surround = TED_RED;
    else
        ted.background = TED_BLACK;
}

/* The surround flares in the winner's hue, and fades through all eight luminances. */
static void cheer(void)
{
    --screen_cheer;
    surround = screen_cheer & CHEER_FADE;
    surround <<= 2;
    surround += screen_cheer_hue;
}

void video_frame(void)
{
    surround = screen_surround;
    if (screen_cheer)
        cheer();
    if (screen_jolt)
        shake();
    if (video_dark) {
        ted.vertical = TED_25_ROWS;
        surround = TED_BLACK;
    } else {
        ted.vertical = TED_25_ROWS | TED_DISPLAY_ON;
    }

    /* Each write to the border shows as a white dot, so there is none without a change. */
    surround_shown -= surround;
    if (surround_shown)
        ted.border = surround;
    surround_shown = surround;
    cells_draw_queue();
    gliders_frame();
}
