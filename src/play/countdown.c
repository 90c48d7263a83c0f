#include "play/countdown.h"

#include "game/arena.h"
#include "game/match.h"
#include "play/occasion.h"
#include "play/scorebar.h"
#include "play/seats.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/paint.h"
#include "ui/text.h"
#include "ui/view.h"

enum {
    FIRST_COUNT = 3,
    COUNT_TENTHS = 6,
    QUICK_COUNT_TENTHS = 3, /* between a match's rounds, when the players are ready */
    DIGIT_WIDTH = 4,
    DIGIT_HEIGHT = 5,
    DIGIT_TOP = 10,
    DUEL_DIGIT_TOP = 18, /* below every start, and so clear of the labels */
    CROWDED = 10,        /* columns from the middle, within which a label could reach the digit */
    LABEL_RISE = 2
};

static const uint8_t DIGIT_ROWS[FIRST_COUNT * DIGIT_HEIGHT] = {
    0x6, 0xe, 0x6, 0x6, 0xf, /* 1 */
    0xf, 0x1, 0xf, 0x8, 0xf, /* 2 */
    0xf, 0x1, 0x7, 0x1, 0xf  /* 3 */
};

static uint8_t count;

static void go_to_digit(void)
{
    pen_x = (uint8_t)(text_columns - DIGIT_WIDTH) >> 1;
    pen_y = text_columns == DUEL_COLUMNS ? DUEL_DIGIT_TOP : DIGIT_TOP;
}

static void draw_digit(void)
{
    uint8_t row = (uint8_t)((count - 1) * DIGIT_HEIGHT);
    uint8_t rows;
    uint8_t bit;

    pen_ink = INK_WHITE;
    go_to_digit();
    for (rows = DIGIT_HEIGHT; rows; --rows) {
        for (bit = 1 << (DIGIT_WIDTH - 1); bit; bit >>= 1)
            video_put((DIGIT_ROWS[row] & bit) ? TILE_SOLID : TILE_FLOOR);
        pen_x -= DIGIT_WIDTH;
        ++pen_y;
        ++row;
    }
}

/* A label runs from its rider's start the way that the rider will go, or is centred on it. */
static void label_riders(uint8_t visible)
{
    uint8_t seat;
    const char *label;
    uint8_t width;

    for (seat = 0; seat != rules.riders; ++seat) {
        label = seats_rider_text(seat);
        width = text_width(label);
        pen_x = rider_x[seat] + paint_left;
        if (rules.starts && (uint8_t)(pen_x - (PORT_COLUMNS / 2 - CROWDED)) < 2 * CROWDED)
            pen_x -= width >> 1;
        else if (rider_heading[seat] == WEST)
            pen_x -= (uint8_t)(width - 1);
        pen_y = rider_y[seat] + paint_top;
        if (rider_y[seat] > LABEL_RISE)
            pen_y -= LABEL_RISE;
        else
            pen_y += LABEL_RISE;
        pen_ink = seat;
        if (visible)
            text_put(label);
        else
            view_restore(width, 1);
    }
}

/* After a pause the riders may be anywhere, so the count keeps to the bottom border. */
static void draw_count(void)
{
    static const char CAPTIONS[] = IN_WHITE " 1 \n" IN_WHITE " 2 \n" IN_WHITE " 3 ";

    if (round_ticks) {
        phrase_begin(text_line(CAPTIONS, count - 1));
        view_caption(phrase);
    } else {
        draw_digit();
    }
}

static void take_count_away(void)
{
    if (round_ticks) {
        view_caption("");
        view_has_caption = 0;
        occasion.draw_score();
        scorebar_draw_energy();
        return;
    }
    label_riders(0);
    go_to_digit();
    view_restore(DIGIT_WIDTH, DIGIT_HEIGHT);
}

uint8_t countdown(Buttons stop)
{
    uint8_t tenths = COUNT_TENTHS;
    Buttons pressed;

    if (!round_ticks) {
        label_riders(1);
        if (match_rounds)
            tenths = QUICK_COUNT_TENTHS;
    }
    count = FIRST_COUNT;
    do {
        draw_count();
        audio_effect(EFFECT_COUNT);
        pressed = controls_await(stop, tenths);
    } while (--count && !pressed);
    take_count_away();
    video_show();
    return !pressed;
}
