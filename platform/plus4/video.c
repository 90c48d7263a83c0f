/* High-resolution characters on black: one colour a cell. */
#include "cells.h"
#include "frame/frame.h"
#include "palette.h"
#include "seam.h"

#include <string.h>

/* The space's glyph is the floor's grid, which only an arena shows. */
static void draw_floor(uint8_t is_arena)
{
    static const uint8_t GRID[TED_GLYPH_SIZE] = {0, 0x01, 0, 0x01, 0, 0x01, 0, 0x55};
    uint8_t line;

    for (line = 0; line != TED_GLYPH_SIZE; ++line) {
        uint8_t dots = 0;

        if (is_arena)
            dots = GRID[line];
        (ted_glyphs + TILE_FLOOR * TED_GLYPH_SIZE)[line] = dots;
    }
}

void video_begin(Scene scene)
{
    const Scene next = scene;

    tile_queue_darken();
    gliders_hide();
    slots_lift();
    slot_copied[0] = slot_copied[1] = slot_copied[2] = slot_copied[3] = SLOT_NO_COPY;
    palette_begin(next);
    draw_floor(next >= SCENE_ARENA);
    memset(ted_tiles, TILE_FLOOR, TED_CELLS);
    memset(ted_colours, TED_BLACK, TED_CELLS);

    /* Nothing can be drawn above row 0, so the frame round the picture is a duel's top border. */
    screen_cheer = 0;
    screen_surround = TED_BLACK;
    if (next == SCENE_DUEL)
        screen_surround = SHADE(TED_BLUE, 1);
}

void video_jolt(void)
{
    screen_jolt = SCREEN_JOLT_FRAMES;
}

void video_glide(uint8_t frames)
{
    gliders_are_fresh = 1;
    gliders_start(frames);
}

void video_cheer(uint8_t seat)
{
    screen_cheer_hue = palette_inks[seat] & TED_HUE;
    screen_cheer = SCREEN_CHEER_FRAMES;
}
