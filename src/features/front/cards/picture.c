/*
 * Each way, a pair of cells becomes one dot. The outer cell of a pair counts, and the inner one
 * only if the next pair does not begin with a wall too. So no wall is lost, a thick one becomes a
 * single line, and the picture is as symmetric as the arena.
 */
#include "features/front/cards/picture.h"

#include "features/front/cards/places.h"
#include "game/catalogue.h"
#include "game/recording.h"

#include <stddef.h>
#include <string.h>

enum {
    COLUMNS = ARENA_NARROW / 2,
    ROWS = ARENA_HEIGHT / 2,
    STRIDE = COLUMNS + 3, /* the border on each side, and a blank */
    DOTS = STRIDE * (ROWS + 2),
    TOP_BORDER = 0xff /* the row before the first */
};

/* 1 for a wall or the border. The page's blank end is both the row below and the row above. */
#define dots recording_pairs

static uint8_t width, height; /* of the floor */
static uint8_t left, top;     /* of the border, in the dots */
static uint8_t at;            /* in the dots */
static uint8_t columns, rows_to_shrink, screen_row;
static uint8_t row, column;
static uint8_t outer, inner, next;
static uint8_t walls[LAYOUT_ROW_BYTES];

/* From `outer`, which is the pair's number, along so many cells. */
static void find_pair(uint8_t cells)
{
    const uint8_t length = cells;
    const uint8_t half = length >> 1;

    outer <<= 1;
    if (outer < half) {
        inner = outer + 1;
        next = inner + 1;
        if (next < half)
            return;
    } else {
        if (!(length & 1))
            ++outer;
        inner = outer - 1;
        next = inner - 1;
        if (next >= half)
            return;
    }
    next = outer;
}

static uint8_t read_walls(uint8_t floor_row)
{
    uint8_t offset = (uint8_t)(floor_row * LAYOUT_ROW_BYTES);

    offset += column;
    return catalogue_byte((uint8_t)(offset + offsetof(Layout, walls)));
}

static uint8_t is_wall(uint8_t floor_column)
{
    const uint8_t x = floor_column;
    uint8_t bits = walls[(uint8_t)(x >> 3)];

    bits <<= x & 7;
    return bits >> 7;
}

static void shrink_row(void)
{
    uint8_t any = 0;
    uint8_t bits;

    outer = row;
    find_pair(height);
    for (column = 0; column != LAYOUT_ROW_BYTES; ++column) {
        bits = read_walls(inner);
        if (bits)
            bits &= (uint8_t)~read_walls(next);
        bits |= read_walls(outer);
        walls[column] = bits;
        any |= bits;
    }
    for (column = columns; column; --column) {
        bits = 0;
        if (any) {
            outer = column - 1;
            find_pair(width);
            bits = is_wall(outer) || (is_wall(inner) && !is_wall(next));
        }
        dots[(uint8_t)(at + column)] = bits;
    }
}

/* Each seat's head is drawn where it starts in a match of four. */
static void mark_starts(void)
{
    for (pen_ink = 0; pen_ink != MAX_RIDERS; ++pen_ink) {
        pen_x = catalogue_byte((uint8_t)(pen_ink + offsetof(Layout, start_x))) + 1;
        pen_x >>= 1;
        pen_x += (uint8_t)(left + PICTURE_LEFT);
        pen_y = catalogue_byte((uint8_t)(pen_ink + offsetof(Layout, start_y))) + 1;
        pen_y >>= 1;
        pen_y += (uint8_t)(top + PICTURE_TOP);
        video_put((Tile)(pen_ink * RIDER_TILES + TILE_RIDERS + WALL_SHAPES + EAST +
                         (uint8_t)((pen_ink & 1) << 1)));
    }
}

/* By the dots beside it: north is 1, east 2, south 4 and west 8. */
static Tile dot_tile(void)
{
    enum { LINE = TILE_RIDERS };
    static const Tile BY_NEIGHBOURS[] = {
        TILE_PIP_FULL,  LINE + WALL_NS, LINE + WALL_EW, LINE + WALL_NE,
        LINE + WALL_NS, LINE + WALL_NS, LINE + WALL_ES, LINE + WALL_NS,
        LINE + WALL_EW, LINE + WALL_WN, LINE + WALL_EW, LINE + WALL_EW,
        LINE + WALL_SW, LINE + WALL_NS, LINE + WALL_EW, TILE_PIP_FULL};
    uint8_t neighbours = dots[(uint8_t)(at - 1)];

    neighbours <<= 1;
    neighbours |= (dots + STRIDE)[at];
    neighbours <<= 1;
    neighbours |= (dots + 1)[at];
    neighbours <<= 1;
    neighbours |= dots[(uint8_t)(at - STRIDE)];
    return BY_NEIGHBOURS[neighbours];
}

void picture_begin(void)
{
    settings_make_rules();
    width = catalogue_byte(offsetof(Layout, width));
    height = catalogue_byte(offsetof(Layout, height));
    if (settings[SETTING_MODE] == MODE_DUEL)
        width = height; /* its floor is open, and square */
    columns = (uint8_t)(width + 1) >> 1;
    rows_to_shrink = (uint8_t)(height + 1) >> 1;
    top = (uint8_t)(ROWS - rows_to_shrink) >> 1;
    left = (uint8_t)(COLUMNS - columns) >> 1;
    at = (uint8_t)(top * STRIDE);
    at += left;
    rows_to_shrink += 2;
    row = TOP_BORDER;
    screen_row = PICTURE_TOP;
    memset(dots, 0, UINT8_MAX + 1);
}

void picture_continue(void)
{
    if (rows_to_shrink) {
        memset(dots + at, 1, (uint8_t)(columns + 2));
        if (--rows_to_shrink && row != TOP_BORDER)
            shrink_row();
        ++row;
        at = rows_to_shrink ? at + STRIDE : 0;
    } else if (at != DOTS) {
        pen_ink = INK_SKY;
        pen_y = screen_row;
        ++screen_row;
        for (pen_x = PICTURE_LEFT; pen_x != PICTURE_LEFT + COLUMNS + 2; ++at)
            video_put(dots[at] ? dot_tile() : TILE_FLOOR);
        if (++at == DOTS && settings_apply(SETTING_ARENA))
            mark_starts();
        video_show();
    }
}
