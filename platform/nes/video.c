/* The video of platform.h, but for video_put() in blocks.s and video_jolt() in ppu.s. */
#include "video.h"

#include "palettes.h"

#include <string.h>

/* These centre the 25 rows, or an arena's 26, in the 240 lines. */
enum { MENU_SCROLL = 228, ARENA_SCROLL = 232 };

enum {
    BLACK = 0x0f,
    GREY = 0x10,
    WHITE = 0x30,
    RED = 0x16,
    RUST = 0x17,
    ORANGE = 0x27,
    FLAME = 0x28,
    YELLOW = 0x38,
    GREEN = 0x2a,
    TEAL = 0x1c,
    CYAN = 0x2c,
    SKY = 0x21,
    BLUE = 0x12,
    VIOLET = 0x24
};

static uint8_t first_block; /* the first that is not the logo's */

void video_begin(Scene scene)
{
    ppu_darken();
    screen_scene = scene;
    ppu_scroll_y = scene == SCENE_ARENA ? ARENA_SCROLL : MENU_SCROLL;
    first_block = 0;
    blocks_clear();
    patterns_reset();
    sprites_reset();
}

void video_logo(void)
{
    paint_logo();
    first_block = LOGO_END;
}

static void for_dirty_blocks(void (*action)(void))
{
    uint8_t next = first_block;

    while (blocks_take_dirty(next)) {
        action();
        next = block;
        ++next;
    }
}

static void plan_palettes(void)
{
    if (screen_scene == SCENE_ARENA) {
        seats_seen = 0;
        obstacles_seen = 0;
        for_dirty_blocks(paint_survey);
        palettes_plan_arena(seats_seen, obstacles_seen);
    } else if (first_block) {
        palettes_plan_logo();
    } else {
        palettes_plan_menu();
    }
}

static uint8_t colour_of(Hue hue)
{
    static const uint8_t COLOURS[HUES] = {BLACK,  ORANGE, CYAN,  GREEN,  VIOLET, WHITE,
                                          GREY,   BLUE,   SKY,   RED,    YELLOW, BLACK,
                                          ORANGE, CYAN,   GREEN, VIOLET, RUST,   TEAL};

    if (IS_SEAT_HUE(hue) && seat_burnt[(uint8_t)(hue - HUE_SEAT)])
        return RED;
    return COLOURS[hue];
}

static void update_colours(void)
{
    static uint8_t shown_burnt[SEATS];
    uint8_t slot;
    uint8_t colour;
    Hue hue;

    if (!palettes_changed && !memcmp(shown_burnt, seat_burnt, sizeof shown_burnt))
        return;
    palettes_changed = 0;
    memcpy(shown_burnt, seat_burnt, sizeof shown_burnt);
    for (slot = 0; slot != SLOTS; ++slot) {
        colour = colour_of(slot_hues[slot]);
        ppu_colours[slot] = colour;
    }
    for (hue = HUE_SEAT; hue != HUE_SEAT + SEATS; ++hue) {
        colour = colour_of(hue);
        ppu_colours[slot] = BLACK;
        ppu_colours[++slot] = colour;
        ppu_colours[++slot] = FLAME;
        ppu_colours[++slot] = WHITE;
        ++slot;
    }
    ppu_colours_changed = 1;
}

void video_show(void)
{
    ppu_hold();
    if (!ppu_lit)
        plan_palettes();
    do {
        palettes_evicted = 0;
        for_dirty_blocks(paint_block);
    } while (palettes_evicted);
    update_colours();
    ppu_show();
}
