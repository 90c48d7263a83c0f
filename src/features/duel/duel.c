#include "features/duel/duel.h"

#include "game/layout.h"
#include "game/match.h"
#include "play/occasion.h"
#include "play/plain.h"
#include "play/seats.h"
#include "records/level_numbers.h"
#include "records/settings.h"
#include "ui/text.h"
#include "ui/view.h"

/* A narrow panel has room for the two numbers alone, side by side. */
static void draw_wins(void)
{
    static const char YOU[] = "YOU";
    static const uint8_t HAS_NAMES = FITS_WIDE;
    uint8_t seat;

    pen_x = DUEL_COLUMNS;
    pen_y = 0;
    for (seat = 0; seat != MIN_RIDERS; ++seat) {
        pen_ink = seat;
        text_number(match_wins[seat], 2);
        ++pen_x;
        if (HAS_NAMES) {
            text_put(seat == DUEL_PERSON ? YOU : seats_rider_text(seat));
            pen_x = DUEL_COLUMNS;
            ++pen_y;
        }
    }
}

void ENTRY(duel_draw_score)(void)
{
    const uint16_t *rounds = level_rounds(ai_level[DUEL_RIVAL]);
    uint8_t result;

    draw_wins();
    view_caption("");
    pen_x = 1;
    pen_y = SCREEN_ROWS - 1;
    for (result = 0; result != ROUND_RESULTS; ++result) {
        pen_ink = INK_SKY;
        text_put(text_line(" WON \n LOST \n DRAWN ", result));
        pen_ink = INK_WHITE;
        text_number(*rounds++, 1);
    }
    video_put(TILE_FLOOR);
}

void ENTRY(duel_prepare)(void)
{
    plain_occasion();
    occasion.draw_score = duel_draw_score;
    settings_make_rules();
    rules.mode = MODE_CLASSIC;
    rules.speed = settings[SETTING_DUEL_SPEED];
    rules.layout = LAYOUT_DUEL;
    seats_clear();
    seats_add_person(leading_pad);
    seats_add_computer(settings[SETTING_RIVAL]);
}
