/* Headings, and the byte that says what is in a cell of the arena. */
#ifndef GAME_CELL_H
#define GAME_CELL_H

#include "placement.h"

#include <stdint.h>

/* cc65 gives an enum two bytes, so each small type is a byte beside an enum of its values. */
typedef uint8_t Heading;
enum { NORTH, EAST, SOUTH, WEST, HEADINGS };

#define LEFT_OF(heading) ((Heading)(((heading) + 3) & 3))
#define RIGHT_OF(heading) ((Heading)(((heading) + 1) & 3))
#define REVERSE_OF(heading) ((Heading)((heading) ^ 2))

/*
 * kk oo ii ee: kind, owner, the heading that the owner came in on, and the one that it left on.
 * Kind 0 is scenery, with no owner or shape. A head has not left yet: its exit is the reverse of
 * its entry, which no wall can have.
 */
typedef uint8_t Cell;
enum {
    CELL_FLOOR = 0,
    CELL_BORDER = 1,
    CELL_OBSTACLE = 2,
    CELL_WARNING = 3, /* only ever in the list of changes: floor that the border is about to take */

    CELL_KIND = 0xc0,
    CELL_TRAIL = 0x40,
    CELL_LANDING = 0x80, /* a trail cell that its owner reached by teleport */
    CELL_BURNT = 0xc0,   /* a crashed rider's trail */

    CELL_OWNER = 0x30,
    CELL_SHAPE = 0x0f,
    CELL_EXIT = 0x03
};

#define CELL_OWNER_OF(cell) ((uint8_t)((uint8_t)((cell) >> 4) & 3))
#define CELL_ENTRY_OF(cell) ((Heading)((uint8_t)((cell) >> 2) & 3))
#define CELL_EXIT_OF(cell) ((Heading)((cell)&CELL_EXIT))
#define CELL_IS_HEAD(cell) (CELL_EXIT_OF(cell) == REVERSE_OF(CELL_ENTRY_OF(cell)))

#endif
