/* The tiles and inks that every port draws, each in its own way. */
#ifndef TILES_H
#define TILES_H

#include <stdint.h>

/* The six shapes of a wall, named by the sides that they join. A rider's four heads follow them. */
enum { WALL_NS, WALL_EW, WALL_NE, WALL_ES, WALL_SW, WALL_WN, WALL_SHAPES };
enum { RIDER_TILES = WALL_SHAPES + 4 };

/* Tiles 0 to 63 are the font, in the C64's screen codes: an ASCII capital's low six bits. */
typedef uint8_t Tile;
#define TILE_OF_CHARACTER(character) ((Tile)((character)&0x3f))
enum {
    TILE_FLOOR = ' ',
    TILE_RIDERS = 64, /* RIDER_TILES for each seat, in a pattern of its own */
    TILE_BURNT = TILE_RIDERS + 4 * RIDER_TILES, /* WALL_SHAPES of them */
    TILE_WRECK = TILE_BURNT + WALL_SHAPES,
    TILE_BORDER,
    TILE_OBSTACLE,
    TILE_FLASH, /* an explosion, from its heart to its last sparks */
    TILE_BURST,
    TILE_SPARKS,
    TILE_EMBERS,
    TILE_PIP_EMPTY, /* a round still to win */
    TILE_PIP_FULL,
    TILE_BAR_EMPTY, /* a cell of an energy bar */
    TILE_BAR_HALF,
    TILE_BAR_FULL,
    TILE_SOLID, /* what the countdown's big digits are built of */
    TILES
};

/* The brain's panel. Only SCENE_DUEL has these, and only while the brains are within reach. */
enum {
    TILE_PANEL = TILES,
    TILE_NEURON = TILE_PANEL, /* four, from at rest to fully active */
    TILE_CURSOR = TILE_NEURON + 4,
    TILE_FIBRE_EW,
    TILE_FIBRE_NS,
    TILE_FIBRE_RISING,
    TILE_FIBRE_FALLING,
    TILE_COLUMN,                  /* five: a cell of a bar chart, from empty to full by quarters */
    TILE_ARROW = TILE_COLUMN + 5, /* three: left, up and right */
    TILE_RIM = TILE_ARROW + 3,    /* eight arcs of the brain's outline, clockwise from the top */
    TILE_FOLDS = TILE_RIM + 8,
    PANEL_TILES_END
};

/* Arcade's, on its floor, in its score bar and on its pages. An image without it may lack them. */
enum {
    TILE_PICKUP = PANEL_TILES_END, /* five: shot, ghost, bomb, burst and slow */
    TILE_TARGET = TILE_PICKUP + 5, /* where a block will fall */
    ARCADE_TILES_END
};

/* Marks on floor that can still be ridden, so they must not look like walls. */
enum {
    TILE_LIT =
        ARCADE_TILES_END, /* a room, in its rider's ink. An image without rooms may lack it */
    TILE_WARNING,         /* the border is about to take it */
    ALL_TILES
};

typedef uint8_t Ink;
enum {
    INK_ORANGE, /* the riders, by seat */
    INK_CYAN,
    INK_GREEN,
    INK_VIOLET,
    INK_GLOW, /* plus a seat: that rider's colour, white-hot */
    INK_WHITE = INK_GLOW + 4,
    INK_GREY,
    INK_BLUE, /* the border, and the floor: a TILE_FLOOR in any other ink is a space */
    INK_SKY,  /* obstacles, and plain text */
    INK_RED,
    INK_YELLOW,
    INK_BURNT, /* plus a seat: the red of that rider's wreck, for ports that recolour its ink */
    INKS = INK_BURNT + 4
};

/* The inks of the five TILE_PICKUP. None is a rider's. */
#define PICKUP_INKS INK_YELLOW, INK_WHITE, INK_RED, INK_YELLOW, INK_SKY

/*
 * The colours of an arena's floor, border and obstacles, which must stay apart from the riders' and
 * from a burnt wall's. A port with few colours may repeat them.
 */
typedef uint8_t Scheme;
enum {
    SCHEME_BLUE, /* INK_BLUE and INK_SKY as every other scene has them */
    SCHEME_STEEL,
    SCHEME_GOLD,
    SCHEME_TEAL,
    SCHEME_ROSE,
    SCHEME_ICE,
    SCHEME_MOSS,
    SCHEME_INDIGO,
    SCHEMES
};

/*
 * Set these before video_begin(SCENE_ARENA). With teams, seats 2 and 3 look like 0 and 1 in colour.
 */
extern Scheme video_scheme;
extern uint8_t video_teams;

#endif
