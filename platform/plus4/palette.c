#include "palette.h"

#include "gliders.h"

enum { GLOW = SHADE(0, 6), BURNT = SHADE(0, 2) };

Colour palette_inks[PALETTE_SIZE] = {0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0, /* the riders' follow from their walls */
                                     SHADE(TED_GREY, 7),
                                     SHADE(TED_GREY, 4),
                                     0,
                                     SHADE(TED_SKY, 5),
                                     SHADE(TED_RED, 3),
                                     SHADE(TED_YELLOW, 6)};

/* Light falls from above, and the floor throws some back. */
const Colour palette_row_shine[SCREEN_ROWS] = {0x50, 0x50, 0x50, 0x50, 0x40, 0x40, 0x40, 0x40, 0x40,
                                               0x30, 0x30, 0x30, 0x30, 0x30, 0x20, 0x20, 0x20, 0x20,
                                               0x20, 0x20, 0x30, 0x30, 0x30, 0x40, 0x40};

void palette_begin(Scene scene)
{
    static const Colour WALLS[GLIDER_SEATS] = {SHADE(TED_ORANGE, 5), SHADE(TED_CYAN, 5),
                                               SHADE(TED_GREEN, 5), SHADE(TED_PURPLE, 4)};
    /* By Scheme. The floor has the border's hue, at its darkest. */
    static const Colour BORDERS[SCHEMES] = {TED_BLUE, TED_GREY, TED_BROWN, TED_TEAL,
                                            TED_PINK, TED_SKY,  TED_LIME,  TED_INDIGO};
    static const Colour OBSTACLES[SCHEMES] = {TED_SKY,    TED_BLUE, TED_RED,  TED_SKY,
                                              TED_INDIGO, TED_GREY, TED_GREY, TED_RED};
    Scheme scheme = SCHEME_BLUE;
    uint8_t has_teams = 0;
    uint8_t seat;
    Colour colour;

    if (scene >= SCENE_ARENA) {
        scheme = video_scheme;
        has_teams = video_teams;
    }
    colour = BORDERS[scheme];
    palette_inks[PALETTE_FLOOR] = colour;
    palette_inks[INK_BLUE] = colour | SHADE(0, 3);
    palette_inks[PALETTE_OBSTACLE] =
        OBSTACLES[scheme] | TED_LIGHTER; /* than the border beside it */
    for (seat = 0; seat != GLIDER_SEATS; ++seat) {
        colour = seat;
        if (has_teams)
            colour &= 1;
        colour = WALLS[colour];
        palette_inks[seat] = colour;
        colour &= TED_HUE;
        colour |= BURNT;
        (palette_inks + INK_BURNT)[seat] = colour;
        colour |= GLOW;
        (palette_inks + INK_GLOW)[seat] = colour;
    }
}
