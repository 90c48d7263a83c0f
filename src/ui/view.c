#include "ui/view.h"

#include "game/catalogue.h"
#include "game/layout.h"
#include "game/round.h"
#include "ui/explosions.h"
#include "ui/motion.h"
#include "ui/paint.h"
#include "ui/text.h"

enum { UPPER_BANNER_ROW = 6, LOWER_BANNER_ROW = 17, BOX_TILES = TILE_RIDERS + RIDER_TILES };

uint8_t view_has_caption;

static uint8_t box_left, box_top, box_width, box_height;

static void restore_cell(void)
{
    if (grid_x <= (uint8_t)(arena_width + 1) && grid_y <= (uint8_t)(arena_height + 1)) {
        paint_cell(grid_get());
    } else {
        pen_x = grid_x + paint_left;
        pen_y = grid_y + paint_top;
        pen_ink = INK_WHITE;
        video_put(TILE_FLOOR);
    }
}

void view_restore(uint8_t width, uint8_t height)
{
    const uint8_t left = pen_x - paint_left;
    uint8_t column;

    grid_y = pen_y - paint_top;
    for (; height; --height) {
        grid_x = left;
        for (column = width; column; --column) {
            restore_cell();
            ++grid_x;
        }
        ++grid_y;
    }
}

void view_begin(void)
{
    const uint8_t columns = arena_width + 2;
    const uint8_t rows = arena_height + 2;
    uint8_t above = 0xff; /* the grid's last row that is off the screen */

    video_teams = rules.teams;
    video_scheme = catalogue_laid & (SCHEMES - 1);
    paint_top = (uint8_t)(SCREEN_ROWS + 1 - rows) >> 1;
    if (rules.layout == LAYOUT_DUEL) {
        --paint_top;
        ++above;
        video_scheme = SCHEME_BLUE;
    }
    text_begin(above ? SCENE_ARENA : SCENE_DUEL);
    paint_left = (uint8_t)(text_columns - columns) >> 1;
    paint_hides_heads = 0;
    view_has_caption = 0;
    for (grid_y = rows - 1; grid_y != above; --grid_y)
        for (grid_x = columns - 1; grid_x != 0xff; --grid_x)
            paint_cell(grid_get());
    pen_ink = INK_WHITE;
    if (catalogue_laid != rules.layout) /* a tour names each of its arenas */
        text_centred(paint_top, catalogue_name);
    motion_begin();
}

static void draw_box_row(const Tile *tiles)
{
    pen_x = box_left;
    video_put(tiles[0]);
    text_fill(tiles[1], (uint8_t)(box_left + box_width - 1));
    video_put(tiles[2]);
    ++pen_y;
}

void view_box(uint8_t row, uint8_t width, uint8_t height)
{
    static const Tile TOP[] = {BOX_TILES + WALL_ES, BOX_TILES + WALL_EW, BOX_TILES + WALL_SW};
    static const Tile SIDES[] = {BOX_TILES + WALL_NS, TILE_FLOOR, BOX_TILES + WALL_NS};
    static const Tile BOTTOM[] = {BOX_TILES + WALL_NE, BOX_TILES + WALL_EW, BOX_TILES + WALL_WN};
    const Ink ink = pen_ink;
    uint8_t rows;

    motion_rest();
    pen_ink = ink;
    box_top = row;
    box_width = width;
    box_height = height;
    box_left = (uint8_t)(text_columns - box_width) >> 1;
    pen_y = box_top;
    draw_box_row(TOP);
    for (rows = box_height - 2; rows; --rows)
        draw_box_row(SIDES);
    draw_box_row(BOTTOM);
}

void view_close_box(void)
{
    pen_x = box_left;
    pen_y = box_top;
    view_restore(box_width, box_height);
}

void view_banner(const char *text)
{
    const uint8_t row = explosions_last_y > arena_height >> 1 ? UPPER_BANNER_ROW : LOWER_BANNER_ROW;
    uint8_t width = text_width(text) + 4;

    if (text_columns == DUEL_COLUMNS)
        width = ARENA_DUEL;
    pen_ink = INK_WHITE;
    view_box(row, width, 3);
    text_centred(row + 1, text);
}

void view_caption(const char *text)
{
    pen_x = 0;
    pen_y = SCREEN_ROWS - 1;
    view_restore(PORT_COLUMNS, 1);
    text_centred(SCREEN_ROWS - 1, text);
    view_has_caption = 1;
}
