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
enum { CELL = 8, NOT_SHOWN = 0xff, ALL_COLUMNS = 0xff };

#define GLYPH_OF(tile) (ted_glyphs + (tile)*TED_GLYPH_SIZE)
#define IS_TAIL(number) (glider_glide[number] && glider_tile[number] >= TILE_BURNT)

uint8_t gliders_are_fresh;
uint8_t head_fronts[HEADS_SIZE], head_backs[HEADS_SIZE];

static uint8_t shown_short[GLIDERS];
static uint8_t has_tails;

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
    slot_tint +=
        TED_LIGHTER; /* a head at rest has no wall to tell whose it is, so it keeps more hue */
    slot_place(glider);
    step_back();
    slot_place(glider | SLOT_BEHIND);
    if (short_by < CELL && glide == GLIDE_DOUBLE)
        lay_wall();
}

/* A boosting head is placed again when it comes to its second cell. */
static void draw_head(void)
{
    if (was_short == NOT_SHOWN || (was_short >= CELL && short_by < CELL))
        place_head();
    slot_short = short_by & (CELL - 1);
    slot_draw_head(glider);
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
    slot_front = GLYPH_OF(TILE_FLASH) + at;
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

/* Takes every slot off the screen. This has no loop, since a fast NTSC tick has no time to spare.
 */
static void begin_glide(void)
{
    slots_lift();
    shown_short[0] = shown_short[1] = shown_short[2] = shown_short[3] = shown_short[4] =
        shown_short[5] = shown_short[6] = shown_short[7] = NOT_SHOWN;
    has_tails = 0;
    if (IS_TAIL(4) || IS_TAIL(5) || IS_TAIL(6) || IS_TAIL(7))
        ++has_tails;
}

static void draw_tails(void)
{
    do {
        if (IS_TAIL(glider)) {
            glide = glider_glide[glider];
            short_by = glide_short[glide];
            at = was_short = shown_short[glider];
            at -= short_by;
            shown_short[glider] = short_by;
            heading = glider_heading[glider];
            if (at)
                draw_tail();
        }
    } while (++glider != GLIDERS);
}

static void draw_rider(void)
{
    was_short = shown_short[glider];
    heading = glider_heading[glider];
    short_by = glide_short[glide];
    shown_short[glider] = short_by;
    if (glide != GLIDE_CONTACT)
        draw_head();
    else if (was_short == NOT_SHOWN)
        draw_burst();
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
        if (glide == GLIDE_STEP && !gliders_are_fresh) { /* the usual case, by a shorter way */
            slot_short = glide_short[GLIDE_STEP];
            slot_draw_head(glider);
        } else if (glide) {
            draw_rider();
        }
    } while (++glider != GLIDER_SEATS);
    gliders_are_fresh = 0;
    if (has_tails)
        draw_tails();
}
