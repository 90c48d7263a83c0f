#include "features/rooms/sizes.h"

#include "ai/budget.h"
#include "features/rooms/survey.h"
#include "game/riders.h"
#include "play/referee.h"
#include "ui/text.h"

enum { QUARTER = PORT_COLUMNS / 4, DIGITS = 3, INSET = (QUARTER - 2 - DIGITS) / 2 };

#define HEAD_OF(seat) (TILE_RIDERS + (seat)*RIDER_TILES + WALL_SHAPES + EAST)

#define QUARTER_WORK WORK(8000)
#define SCORE_WORK WORK(16000)

uint8_t sizes_bar;

static uint8_t wanted;
static uint8_t quarters; /* still to be drawn */

void sizes_want(uint8_t bar)
{
    wanted = bar;
    quarters = wanted || sizes_bar ? MAX_RIDERS + 1 : 0;
}

/* Each rider's size is on the side where it starts, as its score is. */
static void draw_quarter(void)
{
    static const uint8_t LEFT[MAX_RIDERS] = {0, 3 * QUARTER, QUARTER, 2 * QUARTER};
    static const Tile HEAD[MAX_RIDERS] = {HEAD_OF(0), HEAD_OF(1), HEAD_OF(2), HEAD_OF(3)};
    const uint8_t seat = quarters - 1;
    const uint8_t left = LEFT[seat];

    pen_x = left;
    pen_y = 0;
    pen_ink = seat;
    if (wanted && rider_alive[seat]) {
        text_fill(TILE_FLOOR, left + INSET);
        video_put(HEAD[seat]);
        text_number(survey_rooms[seat], DIGITS + 1);
    }
    text_fill(TILE_FLOOR, left + QUARTER);
    budget_owed += QUARTER_WORK;
}

uint8_t sizes_draw(void)
{
    if (!quarters)
        return 0;
    --quarters;
    sizes_bar = BAR_SIZES;
    if (quarters) {
        draw_quarter();
        return 1;
    }
    sizes_bar = wanted;
    if (!wanted) {
        referee_draw_score();
        budget_owed += SCORE_WORK;
    }
    return 1;
}
