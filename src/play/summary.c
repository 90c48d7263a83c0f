#include "play/summary.h"

#include "game/match.h"
#include "play/result.h"
#include "play/seats.h"
#include "records/saving.h"
#include "ui/controls.h"
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/text.h"

#include <stddef.h>

enum { TABLE_ROW = 9, WINS_COLUMN = 8, HITS_COLUMN = 12, HIT_WIDTH = 3 };

static uint8_t hit;

/* Steps to the next column of crashes: each rider's wall, then the scenery. 0 after the last. */
static uint8_t next_hit(void)
{
    ++hit;
    if (hit == HIT_KINDS)
        return 0;
    if (hit == rules.riders)
        hit = HIT_SCENERY;
    return 1;
}

static void draw_heads(void)
{
    static const char COLUMNS[] =
        IN_ORANGE " OR\n" IN_CYAN " CY\n" IN_GREEN " GR\n" IN_VIOLET " VI\n" IN_SKY " ARENA";

    text_at(HITS_COLUMN + 1, TABLE_ROW - 4);
    text_put(IN_GREY "CRASHED INTO");
    text_at(WINS_COLUMN - 1, TABLE_ROW - 2);
    text_put("SCORE");
    hit = 0;
    do
        text_put(text_line(COLUMNS, hit));
    while (next_hit());
}

static void draw_rows(void)
{
    uint8_t seat;
    uint8_t crashes;

    for (seat = 0; seat != rules.riders; ++seat) {
        pen_x = PAGE_LEFT;
        pen_y += 2;
        text_put(seats_name(seat));
        pen_x = PAGE_LEFT + WINS_COLUMN;
        pen_ink = INK_WHITE;
        text_number(match_wins[seat], 4);
        hit = 0;
        do {
            crashes = (uint8_t)(seat * HIT_KINDS);
            crashes += hit;
            crashes = match_hits[crashes];
            pen_ink = crashes ? INK_SKY : INK_GREY;
            text_number(crashes, hit == HIT_SCENERY ? 2 * HIT_WIDTH : HIT_WIDTH);
        } while (next_hit());
    }
}

void ENTRY(summary_draw)(void)
{
    result_phrase();
    page_begin(phrase);
    draw_heads();
    draw_rows();
}

uint8_t ENTRY(summary_offer_rematch)(uint8_t tenths)
{
    enum { REMATCH = MENU_BACK + 1 };
    static const MenuItem ITEMS[] = {
        {"REMATCH", 18, REMATCH}, {"MENU", 20, MENU_BACK}, {NULL, 0, 0}};
    uint8_t answer;

    menu_cursor = 0;
    menu_open(ITEMS, NULL);
    for (;;) {
        answer = controls_await(0xff, tenths);
        if (!answer) {
            saving_save();
            tenths = FOREVER;
            continue;
        }
        answer = menu_press(answer);
        if (answer != MENU_NOTHING)
            return answer == REMATCH;
    }
}
