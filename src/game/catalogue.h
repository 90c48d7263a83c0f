/* The arenas of disk/arenas, as the build packs them. */
#ifndef GAME_CATALOGUE_H
#define GAME_CATALOGUE_H

#include "game/arena.h"

#include <stddef.h>

enum { MAX_LAYOUTS = 32, LAYOUT_NAME_LENGTH = 10, LAYOUT_ROW_BYTES = 4 };

#define LAYOUT_IS_NAME_CHARACTER(character)                                                        \
    ((character) == ' ' || (uint8_t)((character) - '0') < 10 || (uint8_t)((character) - 'A') < 26)

/* Four starts in the corners' order of the seats, then the two of a match for two. */
enum {
    START_TOP_LEFT,
    START_BOTTOM_RIGHT,
    START_BOTTOM_LEFT,
    START_TOP_RIGHT,
    START_LEFT,
    START_RIGHT,
    STARTS
};

/*
 * An arena's place changes when others are added, so what is saved or sent is its id. That is a
 * hash of its name, and never 0; the build refuses two arenas with the same.
 */
typedef uint16_t ArenaId;

/* clang-format off */
#define LAYOUT_HEAD                                                                                \
    ArenaId id;                                                                                    \
    char name[LAYOUT_NAME_LENGTH + 1];                                                             \
    uint8_t width, height;                    /* of the floor: at most ARENA_NARROW by ARENA_HEIGHT */ \
    uint8_t start_x[STARTS], start_y[STARTS]  /* the floor's top left cell is (1, 1) */
/* clang-format on */

enum { LAYOUT_WALL_BYTES = ARENA_HEIGHT * LAYOUT_ROW_BYTES };

/* These bytes are saved and sent as they are: see docs/records.md. */
typedef struct {
    LAYOUT_HEAD;
    uint8_t walls[LAYOUT_WALL_BYTES]; /* a bit a cell, the leftmost highest */
} Layout;

/* Without the padding that the build machine adds. */
#define LAYOUT_SIZE ((uint8_t)(offsetof(Layout, walls) + LAYOUT_WALL_BYTES))

#define LAYOUT_BYTE_OF(x, y) ((uint8_t)((uint8_t)(((y)-1) << 2) + ((uint8_t)((x)-1) >> 3)))
#define LAYOUT_BIT_OF(x) ((uint8_t) "\x01\x80\x40\x20\x10\x08\x04\x02"[(x)&7])

/* Most arenas have only a few different rows. */
typedef struct {
    LAYOUT_HEAD;
    uint8_t row[ARENA_HEIGHT]; /* where its bytes are in `patterns` */
    const uint8_t *patterns;
} PackedLayout;

/* The drawn arenas. These may be out of reach: from another part, use the functions below. */
extern const PackedLayout layouts[];
extern const uint8_t layout_count;

/* The arena that is being read: a PackedLayout, unless it is unpacked. */
extern const void *catalogue_layout;
extern uint8_t catalogue_is_unpacked;

/* While this is set, a tour leaves out the player's own arenas, which the other side lacks. */
extern uint8_t catalogue_is_linked;

/* The drawn arenas, and then any that game/variety adds. */
uint8_t catalogue_count(void);

/* Copies an arena's name to catalogue_name. */
extern char catalogue_name[LAYOUT_NAME_LENGTH + 1];
void catalogue_read_name(uint8_t place);

ArenaId catalogue_id(uint8_t place);

/* A byte of the Layout that the rules name. */
uint8_t catalogue_byte(uint8_t offset);

/* Returns the place, or LAYOUT_OPEN if this image lacks the arena. */
uint8_t catalogue_find(ArenaId id);

/*
 * layout_lay(), for an arena of the catalogue. A wide arena repeats the drawing's first and last
 * columns. No three starts are alike, so three riders change places by the round.
 */
void catalogue_lay(uint8_t round_number);

/* The place of the arena that was laid, which on a tour changes with the round. */
extern uint8_t catalogue_laid;

#endif
