#include "play/summary.h"

#include "game/match.h"
#include "play/result.h"
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/text.h"

#include <stddef.h>

enum { TABLE_ROW = 9, WINS_COLUMN = 7, HITS_COLUMN = 13, HIT_WIDTH = 3 };

static uint8_t is_shown(uint8_t hit)
{
    return hit < rules.riders || hit == HIT_SCENERY;
}

static void draw_heads(void)
{
    uint8_t hit;

    text_at(WINS_COLUMN + 1, TABLE_ROW - 4);
    text_put(IN_GREY "WINS  CRASHED INTO");
    text_at(HITS_COLUMN, TABLE_ROW - 2);
    for (hit = 0; hit != HIT_KINDS; ++hit) {
        Tile tile = TILE_BORDER;

        if (!is_shown(hit))
            continue;
        pen_ink = INK_BLUE;
        if (hit != HIT_SCENERY) {
            pen_ink = hit;
            tile = (Tile)(TILE_RIDERS + WALL_EW + hit * RIDER_TILES);
        }
        ++pen_x;
        text_fill(tile, pen_x + 2);
    }
}

static void draw_rows(void)
{
    uint8_t seat;
    uint8_t hit;
    uint8_t tally = 0;

    for (seat = 0; seat != rules.riders; ++seat) {
        text_at(1, (uint8_t)(TABLE_ROW + seat * 2));
        text_put(RIDER_NAMES[seat]);
        pen_x = PAGE_LEFT + WINS_COLUMN;
        pen_ink = INK_WHITE;
        text_number(match_wins[seat], 4);
        pen_x = PAGE_LEFT + HITS_COLUMN;
        for (hit = 0; hit != HIT_KINDS; ++hit) {
            pen_ink = match_hits[tally] ? INK_SKY : INK_GREY;
            if (is_shown(hit))
                text_number(match_hits[tally], HIT_WIDTH);
            ++tally;
        }
    }
}

void summary_draw(void)
{
    result_phrase();
    page_begin(phrase);
    draw_heads();
    draw_rows();
}

uint8_t summary_offer_rematch(void)
{
    enum { REMATCH = MENU_BACK + 1 };
    static const MenuItem ITEMS[] = {
        {"REMATCH", 18, REMATCH}, {"MENU", 20, MENU_BACK}, {NULL, 0, 0}};

    return menu_choose(ITEMS) == REMATCH;
}
