/* Begins and shows a screen, and plans its palettes. docs/nes.md explains the plans. */
#include "video.h"

#include <string.h>

/* These centre the 25 rows, or an arena's 26, in the 240 lines. */
enum { MENU_SCROLL = 228, ARENA_SCROLL = 232 };

/* It undoes the shift of blocks.s. */
enum { SCROLL_X = 8 };

enum { ALL_SEATS = 0x0f, DUEL_SEATS = 2, LOWER_CASE = 0x20 };

/*
 * A plan names each slot's hue by a letter: a to d are the seats that take part, and then come
 * white, grey, blue, sky, red, yellow and the logo's shadows. A capital is never lent; a dot is
 * free.
 */
static const char HUE_LETTERS[HUES + 1] = ".abcdwelsry.....uv";
static Hue seat_hues[SEATS];

/* Returns how many there are. Blue takes the places that are left. */
static uint8_t name_seats(uint8_t seats)
{
    uint8_t count = 0;
    Hue hue;

    memset(seat_hues, HUE_BLUE, sizeof seat_hues);
    for (hue = HUE_SEAT; seats; ++hue, seats >>= 1)
        if (seats & 1)
            seat_hues[count++] = hue;
    return count;
}

static void follow_plan(const char *plan)
{
    uint8_t slot;
    Hue hue;

    patterns_glow = 1;
    for (slot = 1; slot != SLOTS; ++slot, ++plan) {
        if (*plan == ' ')
            continue;
        hue = (Hue)(strchr(HUE_LETTERS, *plan | LOWER_CASE) - HUE_LETTERS);
        if (hue != HUE_NONE && hue < HUE_SEAT + SEATS)
            hue = seat_hues[hue - HUE_SEAT];
        slot_hues[slot] = hue;
        slot_owners[slot] = hue;
        slot_users[slot] = !(*plan & LOWER_CASE);
        if ((slot & 3) == 3 && hue != HUE_WHITE)
            patterns_glow = 0;
    }
    slots_index();
}

/* Any two hues of the floor share a palette, so only a block with three can be short of one. */
static const char *arena_plan(void)
{
    uint8_t hues;

    block_sprites_survey();
    hues = name_seats(seats_seen);
    if (hues < 3)
        return "abW alW blW ..W";
    hues += obstacles_seen;
    if (hues == 3)
        return "abW acW bcW L.W";
    if (hues == 4)
        return "abc abd cdW L.W";
    return "abc cdL abd abl";
}

/* A menu's pairs are those that the lobby has on neighbouring rows. */
static void plan_palettes(void)
{
    if (screen_scene == SCENE_ARENA) {
        follow_plan(arena_plan());
        patterns_prepare_riders(SEATS);
        return;
    }
    name_seats(ALL_SEATS);
    if (screen_scene == SCENE_DUEL) {
        follow_plan("BLW baW caW bcW"); /* the first is panel.s's, and c is amber */
        patterns_prepare_riders(DUEL_SEATS);
        patterns_prepare_lamps();
        return;
    }
    follow_plan(screen_scene == SCENE_TITLE ? "cdW seW AUW BVW" : "abW cdW seW ysW");
}

/* There is room for it in the row above the first. */
static void draw_top_border(void)
{
    pen_x = 0;
    pen_y = 0xff;
    pen_ink = INK_BLUE;
    while (pen_x != DUEL_COLUMNS)
        video_put(TILE_BORDER);
}

void ENTRY(video_begin)(Scene scene)
{
    ppu_darken();
    screen_scene = scene;
    ppu_scroll_x = SCROLL_X;
    ppu_scroll_y = scene >= SCENE_ARENA ? ARENA_SCROLL : MENU_SCROLL;
    blocks_clear();
    patterns_reset();
    sprites_reset();
    panel_reset();
    if (scene == SCENE_DUEL)
        draw_top_border();
}

void ENTRY(video_logo)(void)
{
    paint_logo();
}

void ENTRY(video_show)(void)
{
    ppu_hold();
    if (ppu_lit)
        slots_recall();
    else
        plan_palettes();
    paint_dirty_blocks();
    colours_update();
    ppu_show();
}
