/* The arenas of disk/arenas, as the build packs them. */
#ifndef GAME_CATALOGUE_H
#define GAME_CATALOGUE_H

#include "game/arena.h"

enum { MAX_LAYOUTS = 32, LAYOUT_NAME_LENGTH = 10, LAYOUT_ROW_BYTES = 4 };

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
    char name[LAYOUT_NAME_LENGTH + 1];                                                             \
    ArenaId id;                                                                                    \
    uint8_t width, height;                    /* of the floor: at most ARENA_NARROW by ARENA_HEIGHT */ \
    uint8_t start_x[STARTS], start_y[STARTS]  /* the floor's top left cell is (1, 1) */
/* clang-format on */

typedef struct {
    LAYOUT_HEAD;
    uint8_t walls[ARENA_HEIGHT * LAYOUT_ROW_BYTES]; /* a bit a cell, the leftmost highest */
} Layout;

/* Most arenas have only a few different rows. */
typedef struct {
    LAYOUT_HEAD;
    uint8_t row[ARENA_HEIGHT]; /* where its bytes are in `patterns` */
    const uint8_t *patterns;
} PackedLayout;

/* The drawn arenas. These may be out of reach: from another part, use the functions below. */
extern const PackedLayout layouts[];
extern const uint8_t layout_count;

/* The arena that is being read. */
extern const PackedLayout *catalogue_layout;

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
