#include "host.h"

#include <string.h>

/* A television may hide a 32-column screen's outer columns, so text keeps to the middle 30. */
enum { NARROW_COLUMNS = 32, TEXT_LEFT = 1, TEXT_END = 31 };

DEFINE_HOT(uint8_t, pen_x);
DEFINE_HOT(uint8_t, pen_y);
DEFINE_HOT(Ink, pen_ink);

Scheme video_scheme;
uint8_t video_teams;

Screen host_screen;
Scene host_scene;
uint8_t host_screen_is_shown;

static uint8_t is_dark;

void video_begin(Scene scene)
{
    memset(host_screen.tiles, TILE_FLOOR, sizeof host_screen.tiles);
    memset(host_screen.inks, INK_WHITE, sizeof host_screen.inks);
    memset(glider_glide, GLIDE_HIDDEN, sizeof glider_glide);
    host_require(video_scheme < SCHEMES, "there is no such scheme");
    host_scene = scene;
    host_screen_is_shown = 0;
    is_dark = 1;
    host_note(scene);
}

void video_put(Tile tile)
{
    static const uint8_t SPARE_COLUMNS = (int)PORT_COLUMNS - NARROW_COLUMNS;

    host_require(pen_x < PORT_COLUMNS && pen_y < SCREEN_ROWS, "a tile is off the screen");
    host_require(tile < ALL_TILES && pen_ink < INKS, "there is no such tile or ink");
    if (tile >= TILE_PANEL && tile < PANEL_TILES_END)
        host_require(host_scene == SCENE_DUEL && pen_x >= DUEL_COLUMNS && part_reach(HOST_BRAINS),
                     "a panel's tile is off the panel");
    if (tile < TILE_RIDERS && tile != TILE_FLOOR && host_scene < SCENE_ARENA && !SPARE_COLUMNS)
        host_require(pen_x >= TEXT_LEFT && pen_x < TEXT_END, "text is off the page");
    host_screen.tiles[pen_y][pen_x] = tile;
    host_screen.inks[pen_y][pen_x] = pen_ink;
    host_screen_is_shown = 0;
    host_note(tile);
    host_note(pen_ink);
    host_note(pen_x);
    host_note(pen_y);
    ++pen_x;
}

void video_logo(void)
{
    host_require(is_dark && host_scene == SCENE_TITLE, "the logo needs a dark title scene");
}

void video_show(void)
{
    host_screen_is_shown = 1;
    is_dark = 0;
}

void video_jolt(void)
{
    host_note(1);
}
