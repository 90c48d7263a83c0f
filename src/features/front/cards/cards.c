#include "features/front/cards/cards.h"

#include "features/front/cards/hints.h"
#include "features/front/cards/places.h"
#include "features/front/initials.h"
#include "features/front/seating.h"
#include "play/seats.h"
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/text.h"

#include <string.h>

enum {
    RIGHT_SIDE = CARDS_LEFT + CARD_WIDTH - 1,
    VALUE_LEFT = CARDS_LEFT + 7 * FITS_WIDE, /* of the cursor's arrow */
    INITIALS_LEFT = RIGHT_SIDE - INITIALS,
    NO_LEVEL = 0xfe
};

enum { LOOK_LEVEL = 0x0f, LOOK_PERSON = 0x10, LOOK_FIXED = 0x20, LOOK_MATE = 0x40 };

static const uint8_t NAME_IS_INSIDE = FITS_WIDE; /* or else in the top of the frame */

static uint8_t shown[MAX_RIDERS]; /* each card's look() */
static uint8_t seat;
static Ink ink;
static uint8_t pad;       /* or NO_PAD */
static Level level;       /* LEVEL_PERSON, a rival, or NO_LEVEL for an empty seat */
static const char *rider; /* in words, or NULL if the mode has no such seat */

static char *initials_of(uint8_t lobby_seat)
{
    return records.initials + (uint8_t)(lobby_seat * INITIALS);
}

/* The modes for one seat their riders themselves, so their cards are only to be looked at. */
static void find_rider(void)
{
    rider = menu_value;
    pad = joined_pad[seat];
    level = seats_is_filled(seat) ? seats_level(seat) : NO_LEVEL;
    if (!settings_apply(SETTING_SEAT)) {
        pad = NO_PAD;
        if (seat == DUEL_PERSON) {
            pad = leading_pad;
            rider = PAD_NAMES[pad];
        } else if (seat == DUEL_RIVAL && settings_apply(SETTING_RIVAL)) {
            level = settings[SETTING_RIVAL];
            rider = text_line(LEVEL_NAMES, level);
        }
    }
    if (pad != NO_PAD)
        level = LEVEL_PERSON;
    if (!rider) {
        level = NO_LEVEL;
        pad = NO_PAD;
    }
}

/* The frame is the rider's own wall. An empty seat has none. */
static Tile frame(uint8_t shape)
{
    Tile tile = shape + TILE_RIDERS;

    tile += (uint8_t)(seat * RIDER_TILES);
    return level == NO_LEVEL ? TILE_FLOOR : tile;
}

static void put_frame(uint8_t shape)
{
    pen_ink = ink;
    video_put(frame(shape));
}

static void fill_frame(uint8_t end)
{
    while (pen_x < end)
        put_frame(WALL_EW);
}

static void end_row(uint8_t corner)
{
    if (pen_x == RIGHT_SIDE)
        put_frame(corner);
    pen_x = CARDS_LEFT;
    ++pen_y;
}

/* In a team the frame has the team's colour, and the name none. */
static void put_name(void)
{
    if (!rider)
        return;
    if (ink != seat)
        pen_ink = INK_WHITE;
    text_put(RIDER_NAMES[seat] + 1);
}

static void draw_top(void)
{
    put_frame(WALL_ES);
    fill_frame(CARDS_LEFT + 2 + 4 * FITS_WIDE);
    put_frame(WALL_SHAPES + EAST);
    if (NAME_IS_INSIDE)
        video_put(TILE_FLOOR);
    else
        put_name();
    fill_frame(RIGHT_SIDE);
    end_row(WALL_SW);
}

static void draw_middle(void)
{
    put_frame(WALL_NS);
    if (NAME_IS_INSIDE)
        put_name();
    text_fill(TILE_FLOOR, VALUE_LEFT + 1);
    if (level != NO_LEVEL || menu_has_cursor)
        pen_ink = INK_WHITE;
    if (menu_has_cursor) {
        --pen_x;
        text_put("<");
    }
    if (menu_value)
        video_put(TILE_FLOOR);
    if (rider)
        text_put(rider);
    if (menu_has_cursor)
        text_put(" >");
    text_fill(TILE_FLOOR, RIGHT_SIDE);
    end_row(WALL_NS);
}

static void draw_bottom(void)
{
    put_frame(WALL_NE);
    if (level < NO_LEVEL) {
        fill_frame(RIGHT_SIDE - MOST_STRENGTH);
        text_fill(TILE_PIP_FULL, (uint8_t)(hints_strength(level) + RIGHT_SIDE - MOST_STRENGTH));
        text_fill(TILE_PIP_EMPTY, RIGHT_SIDE);
    } else if (seats_find_initials(pad)) {
        fill_frame(INITIALS_LEFT);
        text_put(seats_initials);
    }
    fill_frame(RIGHT_SIDE);
    end_row(WALL_WN);
}

static void go_to_card(uint8_t which)
{
    seat = which;
    ink = seat;
    if (settings[SETTING_TEAMS] && settings_apply(SETTING_TEAMS))
        ink &= 1;
    pen_x = CARDS_LEFT;
    pen_y = (uint8_t)(CARDS_TOP + seat * CARD_HEIGHT);
}

/* A byte that differs whenever the card does, but for its cursor and its initials. */
static uint8_t look(void)
{
    uint8_t bits = pad == NO_PAD ? level & LOOK_LEVEL : pad | LOOK_PERSON;

    if (!menu_value)
        bits ^= rider ? LOOK_FIXED : LOOK_FIXED | LOOK_PERSON;
    if (ink != seat)
        bits |= LOOK_MATE;
    return bits;
}

void cards_forget(void)
{
    memset(shown, UINT8_MAX, sizeof shown);
}

/* Tiles are slow on some machines, so the frame is drawn only if it has changed. */
void cards_draw(void)
{
    uint8_t now;

    go_to_card(menu_item.what);
    find_rider();
    now = look();
    if (now == shown[seat]) {
        ++pen_y;
        draw_middle();
        return;
    }
    shown[seat] = now;
    draw_top();
    draw_middle();
    draw_bottom();
}

static void take_initials(void)
{
    cards_forget();
    initials_begin(pad_number);
    page_notice(HINT_ROW, IN_WHITE "UP, DOWN, FIRE. LEFT FOR NONE");
    go_to_card(seat);
    pen_x = INITIALS_LEFT;
    pen_y += CARD_HEIGHT - 1;
    pen_ink = ink;
    if (!initials_enter(pad_number))
        memset(seats_initials, 0, INITIALS);
    memcpy(initials_of(seat), seats_initials, INITIALS);
}

/* They change places with whatever initials the seat remembers. */
static void bring_initials(void)
{
    uint8_t from;

    for (from = 0; from != MAX_RIDERS; ++from) {
        if (joined_pad[from] == pad_number) {
            (void)seats_find_initials(pad_number);
            memcpy(initials_of(from), initials_of(seat), INITIALS);
            memcpy(initials_of(seat), seats_initials, INITIALS);
        }
    }
}

void ENTRY(cards_answer_fire)(uint8_t which)
{
    seat = which;
    if (joined_pad[seat] == NO_PAD)
        bring_initials();
    else if (joined_pad[seat] == pad_number)
        take_initials();
}
