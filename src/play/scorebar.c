#include "play/scorebar.h"

#include "game/layout.h"
#include "game/match.h"
#include "play/seats.h"
#include "records/settings.h"
#include "ui/text.h"
#include "ui/view.h"

enum {
    BAR_CELLS = 6,
    ENERGY_PER_HALF = ENERGY_FULL / BAR_CELLS / 2,
    BARS_BESIDE_CAPTION = MIN_RIDERS << FITS_WIDE,
    NARROW_INSET =
        FITS_WIDE * (LAYOUT_MARGIN - SLOT_MARGIN) /* keeps the outer bars on a narrow border */
};

/* Each rider's slot is on the side where it starts. */
static const uint8_t SLOT_LEFT[MAX_RIDERS] = {SLOT_MARGIN, SLOT_LAST, SLOT_MARGIN + SLOT_PITCH,
                                              SLOT_LAST - SLOT_PITCH};

static uint8_t seat;
static uint8_t has_bars;
static uint8_t bar_left[MAX_RIDERS];
static uint8_t halves_shown[MAX_RIDERS];

static void draw_pips(void)
{
    const uint8_t left = pen_x;

    if (rules.wins > SLOT_PIPS || rules.scoring) { /* points can pass the goal */
        text_number(match_wins[seat], 2);
        video_put('/');
        text_put(text_digits(rules.wins));
    } else {
        text_fill(TILE_PIP_FULL, (uint8_t)(left + match_wins[seat]));
        text_fill(TILE_PIP_EMPTY, (uint8_t)(left + rules.wins));
    }
}

/* With two riders there is room for their names. */
void scorebar_draw_wins(void)
{
    pen_y = 0;
    for (seat = 0; seat != rules.riders; ++seat) {
        pen_x = SLOT_LEFT[seat];
        pen_ink = seat;
        if (rules.riders == MIN_RIDERS) {
            if (seat)
                pen_x -= text_width(seats_name(seat));
            text_put(seats_name(seat));
            ++pen_x;
        } else {
            video_put((Tile)(TILE_RIDERS + WALL_SHAPES + EAST + seat * RIDER_TILES));
        }
        draw_pips();
    }
    pen_x = PORT_COLUMNS / 2;
    if (rules.teams)
        text_put(IN_WHITE "V");
}

/* Draws the cells of a bar that hold the halves from `low` up to `high`. */
static void draw_halves(uint8_t low, uint8_t high)
{
    uint8_t half = low & 0xfe;
    uint8_t full; /* the halves from this cell on, signed */
    Tile tile;

    pen_x = half >> 1;
    pen_x += bar_left[seat];
    pen_y = SCREEN_ROWS - 1;
    pen_ink = seat;
    for (; half < high; half += 2) {
        full = halves_shown[seat];
        full -= half;
        tile = TILE_BAR_EMPTY;
        if (full < 0x80)
            tile += full < 2 ? full : 2;
        video_put(tile);
    }
}

void scorebar_update_energy(void)
{
    uint8_t before;
    uint8_t now;

    if (!has_bars)
        return;
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        if (!rider_alive[seat])
            continue;
        before = halves_shown[seat];
        now = rider_energy[seat] / (uint8_t)ENERGY_PER_HALF;
        halves_shown[seat] = now;
        if (now > before)
            draw_halves(before, now);
        else if (now != before)
            draw_halves(now, before);
    }
}

void scorebar_draw_energy(void)
{
    uint8_t left;

    has_bars = rules.mode == MODE_TURBO;
    if (view_has_caption && rules.riders > BARS_BESIDE_CAPTION)
        has_bars = 0;
    if (!has_bars)
        return;
    for (seat = 0; seat != rules.riders; ++seat) {
        left = SLOT_LEFT[seat];
        if (!rules.wide && seat < MIN_RIDERS)
            left = seat ? SLOT_LAST - NARROW_INSET : SLOT_MARGIN + NARROW_INSET;
        bar_left[seat] = left;
        halves_shown[seat] = 0;
        draw_halves(0, 2 * BAR_CELLS);
    }
    scorebar_update_energy();
}
