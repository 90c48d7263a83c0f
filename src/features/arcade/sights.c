#include "features/arcade/sights.h"

#include "features/arcade/rules/border.h"
#include "features/arcade/rules/items.h"
#include "features/arcade/rules/pickups.h"
#include "game/grid.h"
#include "game/round.h"
#include "play/scorebar.h"
#include "ui/audio.h"
#include "ui/paint.h"

#include <string.h>

enum {
    MAX_FLASHES = RING_CELLS + 2 * (MAX_RIDERS - 1), /* one bomb, and three riders with marks */
    BLINKING_TURNS = 6                               /* of a wave that is about to go */
};

/* By Item. */
static const Tile ITEM_TILE[] = {TILE_FLOOR,      TILE_PICKUP,     TILE_PICKUP + 1, TILE_PICKUP + 2,
                                 TILE_PICKUP + 3, TILE_PICKUP + 4, TILE_TARGET};
static const Ink ITEM_INK[] = {INK_BLUE, PICKUP_INKS};

static const uint8_t BADGE_COLUMN[MAX_RIDERS] = {SCOREBAR_SPARE_COLUMNS};

/* The cells that are drawn over for one tick. */
static uint8_t flashes;
static uint8_t flash_x[MAX_FLASHES], flash_y[MAX_FLASHES];

static Tile badge_shown[MAX_RIDERS];
static Tile tile;
static uint8_t bombs; /* two or more leave no time for sparks, or for mending a wave */

static void put_at_cursor(void)
{
    pen_x = grid_x + paint_left;
    pen_y = grid_y + paint_top;
    video_put(tile);
}

static void flash(void)
{
    flash_x[flashes] = grid_x;
    flash_y[flashes] = grid_y;
    ++flashes;
    put_at_cursor();
}

static void flash_on_floor(void)
{
    if (grid_get() == CELL_FLOOR)
        flash();
}

/* A cell that has been filled since has been drawn since. */
static void clear_flashes(void)
{
    Cell cell;

    while (flashes) {
        --flashes;
        grid_x = flash_x[flashes];
        grid_y = flash_y[flashes];
        cell = grid_get();
        if (cell <= CELL_BORDER)
            paint_cell(cell);
    }
}

/* Drawing a wave in each of its turns mends whatever a spark or a box has rubbed out. */
static void draw_wave(uint8_t which)
{
    const uint8_t wave = which;
    uint8_t pickup = wave ? WAVE_SIZE : 0;
    Item item = wave_item[wave];

    if (wave_turns[wave] >= BLINKING_TURNS) {
        if (bombs > 1)
            return;
    } else if (!(wave_turns[wave] & 1)) {
        item = ITEM_NONE;
    }
    tile = ITEM_TILE[item];
    pen_ink = ITEM_INK[item];
    do {
        grid_x = pickup_x[pickup];
        grid_y = pickup_y[pickup];
        if (grid_x && grid_get() == CELL_FLOOR)
            put_at_cursor();
        ++pickup;
    } while (pickup & (WAVE_SIZE - 1));
}

/* The score bar shows what a rider holds, or else blinks what it is using. */
static void draw_badge(void)
{
    Item item = item_held[arcade_seat];

    if (!rider_alive[arcade_seat]) {
        if (border_x[arcade_seat] != OFF_BORDER && !item_used[arcade_seat])
            item = ITEM_THROW;
    } else if (!item && ((uint8_t)round_ticks & 2)) {
        item = item_used[arcade_seat];
    }
    tile = ITEM_TILE[item];
    if (badge_shown[arcade_seat] == tile)
        return;
    badge_shown[arcade_seat] = tile;
    pen_x = BADGE_COLUMN[arcade_seat];
    if (!arcade_seat && rules.riders == MIN_RIDERS)
        pen_x += SLOT_WIDTH;
    pen_y = 0;
    pen_ink = arcade_seat;
    video_put(tile);
}

static void draw_item(void)
{
    cursor_to_item();
    pen_ink = INK_YELLOW;
    tile = TILE_TARGET;
    switch (item_used[arcade_seat]) {
    case ITEM_SHOT:
        tile = TILE_BURST;
        flash_on_floor();
        break;
    case ITEM_BOMB:
        tile = TILE_EMBERS + 1;
        tile -= item_ticks[arcade_seat];
        if (bombs == 1)
            items_each_bombed_cell(flash_on_floor);
        break;
    case ITEM_BLOCK:
        if ((uint8_t)round_ticks & 1)
            tile = TILE_SPARKS;
        pen_ink = INK_WHITE;
        flash_on_floor();
        break;
    case ITEM_THROW:
        pen_ink = arcade_seat;
        flash_on_floor();
        break;
    default:
        break;
    }
}

static void draw_border_rider(void)
{
    static const Tile NORTH_HEAD[MAX_RIDERS] = {
        TILE_RIDERS + WALL_SHAPES, TILE_RIDERS + WALL_SHAPES + RIDER_TILES,
        TILE_RIDERS + WALL_SHAPES + 2 * RIDER_TILES, TILE_RIDERS + WALL_SHAPES + 3 * RIDER_TILES};

    tile = border_inward();
    tile += NORTH_HEAD[arcade_seat];
    pen_ink = arcade_seat;
    flash();
}

static void draw_riders(void)
{
    if (round_outcome != ROUND_RUNNING)
        return;
    for (arcade_seat = 0; arcade_seat != rules.riders; ++arcade_seat) {
        if (bombs < MAX_RIDERS - 1)
            draw_badge();
        if (item_used[arcade_seat])
            draw_item();
        if (border_x[arcade_seat] != OFF_BORDER)
            draw_border_rider();
    }
}

static void count_bombs(void)
{
    bombs = 0;
    for (arcade_seat = 0; arcade_seat != MAX_RIDERS; ++arcade_seat)
        if (item_used[arcade_seat] == ITEM_BOMB)
            ++bombs;
}

void ENTRY(arcade_draw)(void)
{
    flashes = bombs = 0;
    memset(badge_shown, TILE_FLOOR, sizeof badge_shown);
    draw_wave(0);
    draw_wave(1);
    draw_riders();
}

void ENTRY(arcade_update)(void)
{
    paint_later_changes();
    count_bombs();
    clear_flashes();
    draw_wave(~(uint8_t)round_ticks & 1);
    draw_riders();
    if (arcade_news)
        audio_effect((Effect)(arcade_news + (EFFECT_SHOT - ITEM_SHOT)));
    if (arcade_news == ITEM_BOMB)
        video_jolt();
}
