#include "features/podium/page.h"

#include "features/podium/awards.h"
#include "game/match.h"
#include "play/result.h"
#include "play/seats.h"
#include "records/settings.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"

enum {
    STEP_WIDTH = 6 + 2 * FITS_WIDE,
    TOP_ROW = 4, /* of the winner's step */
    FOOT_ROW = 9,
    TALLY_ROW = 11,
    AWARDS_ROW = 15,
    PROMPT_ROW = 23,
    HOLDER_COLUMN = 17
};

/* By the number of riders. On a wide screen no two steps share a quarter of it. */
static const uint8_t FIRST_LEFT[2][MAX_RIDERS + 1] = {{0, 0, 9, 3, 1}, {0, 0, 11, 2, 1}};
static const uint8_t PITCH[2][MAX_RIDERS + 1] = {{0, 0, 8, 10, 8}, {0, 0, 10, 14, 10}};

static uint8_t seat;
static uint8_t left, top; /* of its step */
static Tile walls;
static uint8_t winner_left;
static uint8_t is_hurried;

static void linger(uint8_t tenths)
{
    if (!is_hurried)
        is_hurried = controls_await(ANY_BUTTON, tenths);
}

/* Equal scores stand equally high. The second stands to the left of the first. */
static uint8_t find_step(void)
{
    const uint8_t score = match_wins[seat];
    uint8_t rank = 0;
    uint8_t other;

    top = TOP_ROW;
    for (other = rules.riders - 1; other != UINT8_MAX; --other) {
        if (match_wins[other] > score) {
            ++top;
            ++rank;
        } else if (other < seat && match_wins[other] == score) {
            ++rank;
        }
    }
    left = (uint8_t)((rank < 2 && !rules.teams ? rank ^ 1 : rank) * PITCH[FITS_WIDE][rules.riders]);
    left += FIRST_LEFT[FITS_WIDE][rules.riders];
    return rank;
}

static void draw_step_row(const uint8_t *shapes)
{
    pen_x = left;
    video_put(walls + shapes[0]);
    text_fill(shapes[1] == WALL_EW ? walls + WALL_EW : TILE_FLOOR, left + STEP_WIDTH - 1);
    video_put(walls + shapes[2]);
}

static void put_on_step(const char *text)
{
    pen_x = (uint8_t)(STEP_WIDTH - text_width(text)) >> 1;
    pen_x += left;
    text_put(text);
}

/* It rises from the floor, a row at a time. */
static void raise_step(void)
{
    static const uint8_t FOOT[] = {WALL_NE, WALL_EW, WALL_WN};
    static const uint8_t SIDES[] = {WALL_NS, WALL_NS, WALL_NS};
    static const uint8_t LID[] = {WALL_ES, WALL_EW, WALL_SW};

    walls = (Tile)(TILE_RIDERS + rider_side[seat] * RIDER_TILES);
    pen_ink = rider_side[seat];
    pen_y = FOOT_ROW;
    draw_step_row(FOOT);
    for (--pen_y;; --pen_y) {
        draw_step_row(LID);
        if (pen_y == top)
            break;
        linger(1);
        draw_step_row(SIDES);
    }
    pen_x = left + STEP_WIDTH / 2;
    video_put(walls + WALL_SHAPES + EAST);
    --pen_y;
    put_on_step(seats_name(seat) + 1);
    pen_y += 2;
    pen_ink = INK_WHITE;
    put_on_step(text_digits(match_wins[seat]));
    pen_y = TALLY_ROW + 2;
    pen_ink = rider_side[seat];
    put_on_step(text_digits(awards_matches[seat]));
    winner_left = left;
    linger(2);
}

static void put_seconds(uint16_t ticks)
{
    static const uint8_t HUNDREDTHS[SPEEDS] = {20, 16, 12, 8, 13};
    const uint16_t tenths = (uint16_t)(ticks * HUNDREDTHS[rules.speed] + 5U) / 10U;

    text_number(tenths / 10U, 3);
    video_put('.');
    text_put(text_digits(tenths % 10U));
    text_put(" S");
}

static void give_awards(void)
{
    Award award;
    uint16_t best;

    pen_y = AWARDS_ROW;
    for (award = 0; award != AWARDS; ++award) {
        best = awards_best[award];
        if (!best)
            continue;
        linger(3);
        pen_x = PAGE_LEFT;
        pen_ink = INK_SKY;
        text_put(text_line("LONGEST WALL\nMOST TRAPPED\nNARROWEST ESCAPE\nQUICKEST CRASH", award));
        pen_x = PAGE_LEFT + HOLDER_COLUMN;
        seat = awards_holder[award];
        if (seat == AWARD_SHARED) {
            text_put("SHARED");
        } else {
            pen_ink = rider_side[seat];
            text_put(seats_name(seat) + 1);
        }
        pen_x = PAGE_LEFT + PAGE_COLUMNS - 7;
        pen_ink = INK_WHITE;
        if (award < AWARD_ESCAPE)
            text_number(best, 7);
        else
            put_seconds((uint16_t)~best);
        pen_y += 2;
    }
}

/* Sparks rise in the winner's step for as long as the page is shown. */
static Buttons await_press(Buttons choices)
{
    static const char SPARKS[] = "  .*+.  ";
    uint8_t phase = 0;
    Buttons pressed;

    do {
        pen_ink = rider_side[match_winner];
        for (pen_y = TOP_ROW + 2; pen_y != FOOT_ROW; ++pen_y) {
            pen_x = winner_left + 1;
            for (seat = STEP_WIDTH - 2; seat; --seat)
                video_put((Tile)SPARKS[(uint8_t)(seat * 3 + pen_y + phase) & 7]);
        }
        ++phase;
        pressed = controls_await(choices, 1);
    } while (!pressed);
    return pressed;
}

Buttons ENTRY(podium_show_page)(uint8_t offers_replay)
{
    uint8_t rank;

    result_phrase();
    page_begin(phrase);
    text_centred(TALLY_ROW, IN_GREY "MATCHES WON TONIGHT");
    audio_tune(TUNE_MATCH_WON);
    is_hurried = 0;
    for (rank = rules.riders - 1; rank != UINT8_MAX; --rank) {
        for (seat = 0; find_step() != rank; ++seat) {
        }
        raise_step();
    }
    give_awards();
    phrase_begin(IN_WHITE "FIRE" IN_SKY ":GO");
    if (offers_replay)
        phrase_add(IN_WHITE "  UP" IN_SKY ":REPLAY");
    text_centred(PROMPT_ROW, phrase);
    return await_press(offers_replay ? ANY_BUTTON | BUTTON_UP : ANY_BUTTON);
}
