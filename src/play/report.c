#include "play/report.h"

#include "game/arena.h"
#include "game/points.h"
#include "game/riders.h"
#include "play/seats.h"
#include "ui/explosions.h"
#include "ui/text.h"
#include "ui/view.h"

/* The box keeps clear of the arena's middle rows, and of the half with the last wreck. */
enum { UPPER_END = 10, LOWER_TOP = 15, BARE_HEIGHT = 3, LINE_WIDTH = 22 };

static uint8_t seat;
static uint8_t left;

/* By points, a rider that rode on has a line too. */
static uint8_t has_line(void)
{
    return rules.scoring || !rider_alive[seat];
}

/* Four riders' walls can leave a machine no colours to spare, so their names skip their inks. */
static void put_name(uint8_t rider)
{
    text_put(seats_name(rider) + (rules.riders == MAX_RIDERS));
}

static void put_fate(void)
{
    if (rider_alive[seat]) {
        text_put("RODE ON");
    } else if (rider_hit[seat] == HIT_NOTHING) {
        text_put("HAD LESS ROOM");
    } else {
        text_put("HIT ");
        if (rider_hit[seat] == HIT_SCENERY)
            text_put("THE ARENA");
        else if (rider_hit[seat] == seat)
            text_put("OWN WALL");
        else
            put_name(rider_hit[seat]);
    }
}

static void draw_line(void)
{
    pen_x = left;
    pen_ink = INK_WHITE;
    put_name(seat);
    text_put(IN_WHITE " ");
    put_fate();
    if (rules.scoring && rider_side[seat] == seat) {
        pen_x = left + LINE_WIDTH;
        text_put(IN_WHITE "+");
        text_put(text_digits(points_gained(seat)));
    }
}

uint8_t ENTRY(report_show)(void)
{
    uint8_t height = 0;
    uint8_t pitch = 1;
    uint8_t top = LOWER_TOP;

    points_count(); /* after a replay */
    for (seat = rules.riders - 1; seat != UINT8_MAX; --seat)
        height += has_line();
    if (height <= 2) {
        pitch = 2;
        height <<= 1;
    } else {
        ++height;
    }
    height += BARE_HEIGHT;
    height += points_is_match_point();
    if (explosions_last_y > arena_height >> 1) {
        top = UPPER_END;
        top -= height;
    }
    pen_ink = INK_WHITE;
    view_box(top, text_columns == DUEL_COLUMNS ? ARENA_DUEL : PAGE_COLUMNS, height);
    if (points_is_match_point())
        text_centred(pen_y - 1, IN_YELLOW " MATCH POINT " IN_WHITE);
    text_centred(top + 1, phrase);
    ++pen_y;
    left = (uint8_t)(text_columns - LINE_WIDTH + 2) >> 1;
    if (rules.scoring)
        left -= 2;
    for (seat = 0; seat != rules.riders; ++seat) {
        if (has_line()) {
            draw_line();
            pen_y += pitch;
        }
    }
    return 1;
}
