#include "features/brains/panel/looks.h"

/* Each plus a tile is a Look. */
enum {
    DIM = LOOK_DIM - TILE_PANEL,
    LIT = LOOK_LIT - TILE_PANEL,
    HOT = LOOK_HOT - TILE_PANEL,
    AMBER = LOOK_AMBER - TILE_PANEL
};

/* clang-format off */
#define TWO(look) look, look
#define FOUR(look) look, look, look, look
#define FIVE(look) look, look, look, look, look

const Look LOOKS[STYLES_END] = {
    DIM + TILE_NEURON, FOUR(LIT + TILE_NEURON + 1), FIVE(LIT + TILE_NEURON + 2),
        FIVE(LIT + TILE_NEURON + 3), HOT + TILE_NEURON + 3,

    TWO(DIM + TILE_FIBRE_EW), FIVE(LIT + TILE_FIBRE_EW), FIVE(LIT + TILE_FIBRE_EW),
        FOUR(HOT + TILE_FIBRE_EW),
    TWO(DIM + TILE_FIBRE_NS), FIVE(LIT + TILE_FIBRE_NS), FIVE(LIT + TILE_FIBRE_NS),
        FOUR(HOT + TILE_FIBRE_NS),
    TWO(DIM + TILE_FIBRE_RISING), FIVE(LIT + TILE_FIBRE_RISING), FIVE(LIT + TILE_FIBRE_RISING),
        FOUR(HOT + TILE_FIBRE_RISING),
    TWO(DIM + TILE_FIBRE_FALLING), FIVE(LIT + TILE_FIBRE_FALLING), FIVE(LIT + TILE_FIBRE_FALLING),
        FOUR(HOT + TILE_FIBRE_FALLING),

    /* A bar's top is its foot four steps late, so the two styles overlap. */
    FIVE(DIM + TILE_COLUMN), LIT + TILE_COLUMN + 1, LIT + TILE_COLUMN + 2, LIT + TILE_COLUMN + 3,
        FIVE(LIT + TILE_COLUMN + 4),
    FIVE(DIM + TILE_COLUMN), HOT + TILE_COLUMN + 1, HOT + TILE_COLUMN + 2, HOT + TILE_COLUMN + 3,
        FIVE(HOT + TILE_COLUMN + 4),

    DIM + TILE_ARROW, HOT + TILE_ARROW, AMBER + TILE_ARROW,
    DIM + TILE_ARROW + 1, HOT + TILE_ARROW + 1, AMBER + TILE_ARROW + 1,
    DIM + TILE_ARROW + 2, HOT + TILE_ARROW + 2, AMBER + TILE_ARROW + 2,

    DIM + TILE_NEURON, TWO(AMBER + TILE_NEURON + 1), TWO(AMBER + TILE_NEURON + 2),
        TWO(AMBER + TILE_NEURON + 3)};
/* clang-format on */
