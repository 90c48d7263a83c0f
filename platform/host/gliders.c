#include "host.h"

uint8_t glider_x[GLIDERS], glider_y[GLIDERS];
uint8_t glider_heading[GLIDERS];
Glide glider_glide[GLIDERS];
Tile glider_tile[GLIDERS];

uint8_t host_glide_frames;
uint8_t host_cheered;

static uint8_t is_held;

void video_hold_gliders(void)
{
    is_held = 1;
}

/* This screen has no pixels, so a head or a wall is in its cell at once. */
static void arrive(uint8_t glider)
{
    host_screen.tiles[glider_y[glider]][glider_x[glider]] = glider_tile[glider];
    host_screen.inks[glider_y[glider]][glider_x[glider]] = INK_GLOW + glider % GLIDER_SEATS;
}

void video_glide(uint8_t frames)
{
    uint8_t glider;

    host_require(is_held && frames <= 100, "a glide needs a hold, and at most 100 frames");
    is_held = 0;
    host_glide_frames = frames;
    host_note(frames);
    for (glider = 0; glider != GLIDERS; ++glider) {
        host_note(glider_glide[glider]);
        if (glider_glide[glider] == GLIDE_HIDDEN)
            continue;
        host_require(host_scene >= SCENE_ARENA && glider_x[glider] < PORT_COLUMNS &&
                         (uint8_t)(glider_y[glider] + 1) <= SCREEN_ROWS,
                     "a glider is off the arena");
        host_require(glider_glide[glider] < GLIDES && glider_tile[glider] < TILES,
                     "there is no such glide or tile");
        host_note(glider_x[glider]);
        host_note(glider_y[glider]);
        host_note(glider_tile[glider]);
        if (glider_glide[glider] != GLIDE_STILL)
            host_note(glider_heading[glider]);
        if (glider_tile[glider] < TILE_BURNT)
            arrive(glider);
    }
}

void video_cheer(uint8_t seat)
{
    host_require(seat < GLIDER_SEATS, "there is no such seat");
    host_cheered = seat;
    host_note(seat);
}
