/*
 * src/gliders.h, on a machine with no sprites: the slots of cells.h, redrawn as the gliders move.
 *
 * A head lies across two cells, and the one behind cools to its wall's colour as the head leaves.
 * Chip's tail is the wall itself, burning back. A burst lights the cell that was hit.
 */
#include "cells.h"
#include "frame/frame.h"
#include "palette.h"

enum { UP, RIGHT, DOWN, LEFT };
enum { CELL = 8, WARM = 3, NOT_SHOWN = 0xff, ALL_COLUMNS = 0xff };

#define GLYPH_OF(tile) (ted_glyphs + (tile)*TED_GLYPH_SIZE)

uint8_t gliders_are_fresh;
uint8_t heads_across[2 * HEADS_WEST_AT], heads_along[5 * TED_GLYPH_SIZE];

static uint8_t shown_short[GLIDERS], shown_end;

DEFINE_HOT(static uint8_t, glider);
DEFINE_HOT(static Glide, glide);
DEFINE_HOT(static uint8_t, heading);
DEFINE_HOT(static uint8_t, short_by);
DEFINE_HOT(static uint8_t, was_short);
DEFINE_HOT(static uint8_t, at);

static void aim(void)
{
    slot_x = glider_x[glider];
    slot_y = glider_y[glider];
}

static void step_back(void)
{
    static const uint8_t BACK[] = {0, 0xff, 0, 1, 0};

    slot_x += BACK[heading];
    slot_y -= (BACK + 1)[heading];
}

/* The cell that a boost passes over gets its wall from the head, which has covered it till now. */
static void lay_wall(void)
{
    if (!(glider_glide + GLIDER_SEATS)[glider])
        return;
    at = (glider_tile + GLIDER_SEATS)[glider];
    (slot_tile + SLOT_BEHIND)[glider] = at;
    at = palette_inks[glider];
    (slot_colour + SLOT_BEHIND)[glider] = at;
}

static void place_head(void)
{
    aim();
    if (short_by >= CELL)
        step_back();
    slot_tint = (palette_inks + INK_GLOW)[glider];
    slot_tint += TED_LIGHTER; /* a head at rest has no wall to tell whose it is, so it keeps more hue */
    slot_place(glider);
    step_back();
    slot_place(glider | SLOT_BEHIND);
    if (short_by < CELL && glide == GLIDE_DOUBLE)
        lay_wall();
}

/* The cell behind has the head's own colour at first. */
static void cool(void)
{
    slot_tint = palette_inks[glider];
    if (short_by >= WARM)
        slot_tint += TED_LIGHTER;
    slot_recolour(glider | SLOT_BEHIND);
}

static void draw_head(void)
{
    static const uint8_t WARMTH[CELL] = {0, 1, 1, 2, 2, 2, 3, 3};

    if (was_short >= CELL) {
        if (was_short == NOT_SHOWN || short_by < CELL) {
            place_head();
            was_short = CELL - 1;
        }
        short_by &= CELL - 1;
        was_short &= CELL - 1;
    }
    if (heading & 1) {
        at = (uint8_t)(short_by << 3);
        if (heading == LEFT)
            at |= HEADS_WEST_AT;
        slot_front = heads_across + at;
        slot_back = heads_across + HEADS_BACK_AT + at;
    } else if (heading == DOWN) {
        slot_front = heads_along + HEADS_SOUTH_AT + short_by;
        slot_back = heads_along + (HEADS_SOUTH_AT - CELL) + short_by;
    } else {
        at = short_by ^ (CELL - 1);
        slot_front = heads_along + (HEADS_NORTH_AT - (CELL - 1)) + at;
        slot_back = heads_along + (HEADS_NORTH_AT + 1) + at;
    }
    slot_draw(glider);
    if (!short_by) {
        slot_lift(glider | SLOT_BEHIND);
        return;
    }
    slot_draw_behind(glider);
    at = WARMTH[was_short];
    at -= WARMTH[short_by];
    if (at)
        cool();
}

static void draw_burst(void)
{
    static const Colour FIRE[] = {SHADE(TED_GREY, 7), SHADE(TED_YELLOW, 6), SHADE(TED_ORANGE, 4),
                                  SHADE(TED_RED, 2)};

    aim();
    at = glider_tile[glider];
    at -= TILE_FLASH;
    slot_tint = FIRE[at];
    slot_place(glider | SLOT_BEHIND);
    at <<= 3;
    slot_back = GLYPH_OF(TILE_FLASH) + at;
    slot_draw_behind(glider);
}

/* Takes away the lines that a tail has left since it was last drawn. */
static void clear_lines(void)
{
    static uint8_t first_line;

    first_line = (uint8_t)(glider << 3);
    was_short -= short_by;
    do {
        at = short_by;
        if (heading == DOWN)
            at ^= CELL - 1;
        at += first_line;
        GLYPH_OF(SLOT_FIRST_GLYPH)[at] = 0;
        ++short_by;
    } while (--was_short);
}

/* Points slot_front at the straight wall that the tail leaves, and gives slot_tint its colour. */
static void choose_wall(void)
{
    enum { SEAT_SIZE = RIDER_TILES * TED_GLYPH_SIZE };
    static const uint8_t WALLS[GLIDER_SEATS] = {0, SEAT_SIZE, 2 * SEAT_SIZE, 3 * SEAT_SIZE};

    at = glider & (GLIDER_SEATS - 1);
    slot_tint = palette_inks[at];
    slot_tint += TED_LIGHTER;
    at = WALLS[at];
    if (heading & 1)
        at += WALL_EW * TED_GLYPH_SIZE;
    slot_front = GLYPH_OF(TILE_RIDERS + WALL_NS) + at;
}

static void draw_tail(void)
{
    static const uint8_t RIGHTMOST[CELL] = {0x00, 0x01, 0x03, 0x07, 0x0f, 0x1f, 0x3f, 0x7f};
    static const uint8_t LEFTMOST[CELL] = {0x00, 0x80, 0xc0, 0xe0, 0xf0, 0xf8, 0xfc, 0xfe};

    if (!short_by) {
        slot_lift(glider);
        return;
    }
    if (was_short == NOT_SHOWN) {
        choose_wall();
        aim();
        step_back();
        slot_place(glider);
        slot_columns = ALL_COLUMNS;
        if (!(heading & 1))
            slot_draw_columns(glider);
        was_short = CELL;
    }
    if (heading & 1) {
        choose_wall();
        slot_columns = heading == RIGHT ? RIGHTMOST[short_by] : LEFTMOST[short_by];
        slot_draw_columns(glider);
    } else {
        clear_lines();
    }
}

static void draw_follower(void)
{
    if (glider_tile[glider] >= TILE_BURNT)
        draw_tail();
}

/* Takes every slot off the screen, and finds the last glider that is to be on it. */
static void begin_glide(void)
{
    gliders_are_fresh = 0;
    slots_lift();
    shown_end = 1;
    at = 0;
    do {
        shown_short[at] = NOT_SHOWN;
        if (glider_glide[at])
            shown_end = at + 1;
    } while (++at != GLIDERS);
}

void gliders_frame(void)
{
    if (!glide_frames || !gliders_advance())
        return;
    if (gliders_are_fresh)
        begin_glide();
    glider = 0;
    do {
        glide = glider_glide[glider];
        short_by = glide_short[glide];
        at = was_short = shown_short[glider];
        at -= short_by;
        if (at && glide) {
            shown_short[glider] = short_by;
            heading = glider_heading[glider];
            if (glider >= GLIDER_SEATS)
                draw_follower();
            else if (glide == GLIDE_CONTACT)
                draw_burst();
            else
                draw_head();
        }
        at = ++glider;
        at -= shown_end;
    } while (at);
}
