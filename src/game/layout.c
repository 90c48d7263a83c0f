#include "game/layout.h"

#include "game/catalogue.h"
#include "game/match.h"

/* A brain has one answer to a position, so fixed starts would let one winning ride be repeated. */
static void lay_duel(uint8_t round_number)
{
    enum { LEFT = 3, COLUMNS = 6, TOP = 7, ROWS = 12, STRIDE = 29 };
    const uint8_t spot =
        (uint8_t)((uint16_t)((uint8_t)match_seed + round_number * (uint16_t)STRIDE) %
                  (uint16_t)(COLUMNS * ROWS));

    arena_open(ARENA_DUEL, ARENA_DUEL);
    grid_x = LEFT + spot % (uint8_t)COLUMNS;
    grid_y = TOP + spot / (uint8_t)COLUMNS;
    rider_spawn(0, EAST);
    grid_x = ARENA_DUEL + 1 - rider_x[0];
    grid_y = ARENA_DUEL + 1 - rider_y[0];
    rider_spawn(1, WEST);
}

void layout_lay(uint8_t round_number)
{
    catalogue_laid = rules.layout;
    if (rules.layout == LAYOUT_DUEL)
        lay_duel(round_number);
    else
        catalogue_lay(round_number);
}
