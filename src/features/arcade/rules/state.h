/* What Arcade adds to a round. Like the rest, it follows from the rules, seed and intents alone. */
#ifndef ARCADE_STATE_H
#define ARCADE_STATE_H

#include "game/riders.h"

/* What a rider can hold and use. The first three get a cornered rider out. */
typedef uint8_t Item;
enum {
    ITEM_NONE,
    ITEM_SHOT,
    ITEM_GHOST,
    ITEM_BOMB,
    ITEM_BURST,
    ITEM_SLOW,
    ITEM_THROW, /* a crashed person's: the mark that flies in from the border */
    ITEM_BLOCK, /* that mark, at rest where the block will fall */
    ITEM_RELOAD,
    PICKUP_KINDS = ITEM_SLOW
};

#define ITEM_IS_ESCAPE(item) ((uint8_t)((item)-ITEM_SHOT) <= ITEM_BOMB - ITEM_SHOT)

/*
 * The ticks that a bomb starts with, one for each ring, and those of what flies until it is
 * stopped.
 */
enum { BOMB_RINGS = 3, IN_FLIGHT = UINT8_MAX };

/* Arcade has no energy, so the byte that round_hash() covers holds the rider's Item. */
#define item_held rider_energy

/* Each rider has one Item at work at most: for how many more ticks, where, and which way. */
extern Item item_used[MAX_RIDERS];
extern uint8_t item_ticks[MAX_RIDERS];
extern uint8_t item_x[MAX_RIDERS], item_y[MAX_RIDERS];
extern Heading item_heading[MAX_RIDERS];

/* The last tick's latest news, for its sound: an Item that began to work, or one of these. */
enum { NEWS_TAKEN = ITEM_THROW + 1, NEWS_THUD };
extern uint8_t arcade_news;

/* The rider in hand, for the functions of this feature that take no seat. */
DECLARE_HOT(uint8_t, arcade_seat);

/* Moves the grid's cursor to that rider's head or to its item, or the item to the cursor. */
void cursor_to_head(void);
void cursor_to_item(void);
void item_to_cursor(void);

/* Puts an Item to work for that rider, in place of any other. */
void item_start(Item item);

/* Whether the cursor, within the grid, is on a wall that can be opened: not border or a head. */
uint8_t cursor_is_on_wall(void);

/*
 * Whether a living rider other than arcade_seat is within `reach` columns and rows of the cursor.
 */
uint8_t cursor_is_near_head(uint8_t reach);

/* The rules' own random numbers, which the computer riders leave alone. */
void dice_seed(void);
uint8_t dice_roll(void);

#endif
