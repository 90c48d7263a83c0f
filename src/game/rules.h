/* The settings of a match. With a seed and the riders' intents, they decide all that happens. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include "placement.h"

#include <stdint.h>

enum { MIN_RIDERS = 2, MAX_RIDERS = 4, MAX_WINS = 99, ALL_PICKUPS = 0x1f };

typedef uint8_t Mode;
enum { MODE_CLASSIC, MODE_TURBO, MODE_CHIP, MODES };
enum { MODE_ARCADE = 5 }; /* see mode.h. The records use 3 and 4 for the Gauntlet and the duel */

/* 200, 160, 120 and 80 ms a tick, then Chip mode's own 7.5 ticks a second. */
typedef uint8_t Speed;
enum { SPEED_SLOW, SPEED_EASY, SPEED_NORMAL, SPEED_FAST, SPEED_CHIP, SPEEDS };

/* Changing starts are the drawn ones in a match's first round, as the lobby shows them. */
enum { STARTS_FIXED, STARTS_CHANGING, STARTS_ALWAYS_NEW };

typedef struct {
    Mode mode;
    Speed speed;
    uint8_t riders;  /* MIN_RIDERS to MAX_RIDERS */
    uint8_t wins;    /* the rounds or points that take the match, 1 to MAX_WINS */
    uint8_t layout;  /* a place in the catalogue: see layout.h */
    uint8_t wide;    /* the layout is widened by LAYOUT_MARGIN on each side */
    uint8_t teams;   /* even seats against odd seats; needs four riders */
    uint8_t vanish;  /* a crashed rider's trail leaves the floor as it burns */
    uint8_t blast;   /* a crash clears the walls round it, except in Chip mode */
    uint8_t call;    /* riders that are walled apart have their rooms lit, and a clear lead wins */
    uint8_t pickups; /* in Arcade, the kinds that appear: a bit each */
    uint8_t starts;  /* STARTS_* */
    uint8_t scoring; /* by points, not by rounds: see points.h */
} Rules;

DECLARE_HOT(Rules, rules);

#endif
