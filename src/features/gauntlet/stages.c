#include "features/gauntlet/stages.h"

/* The ids of their names. */
#define OPEN 0xaf72U
#define COMB 0x17a1U
#define CROSS 0xbbeaU
#define DIAMOND 0x857cU
#define LANES 0x3ff3U
#define MAZE 0x598dU
#define PILLARS 0xa4b7U
#define RINGS 0x3643U
#define ROOMS 0x8590U

/* `build/ladder person gauntlet` shows that each is harder than the last. */
const Stage STAGES[STAGE_COUNT] = {{ROOMS, MODE_CLASSIC, SPEED_SLOW, LEVEL_ROOKIE, 1},
                                   {DIAMOND, MODE_CLASSIC, SPEED_SLOW, LEVEL_ROOKIE, 2},
                                   {PILLARS, MODE_CLASSIC, SPEED_EASY, LEVEL_ROOKIE, 2},
                                   {OPEN, MODE_CLASSIC, SPEED_EASY, LEVEL_HUNTER, 1},
                                   {PILLARS, MODE_CLASSIC, SPEED_EASY, LEVEL_HUNTER, 1},
                                   {LANES, MODE_TURBO, SPEED_EASY, LEVEL_HUNTER, 1},
                                   {MAZE, MODE_CLASSIC, SPEED_EASY, LEVEL_HUNTER, 2},
                                   {COMB, MODE_CLASSIC, SPEED_NORMAL, LEVEL_HUNTER, 3},
                                   {OPEN, MODE_TURBO, SPEED_NORMAL, LEVEL_RANGER, 1},
                                   {CROSS, MODE_CLASSIC, SPEED_NORMAL, LEVEL_ACE, 1},
                                   {OPEN, MODE_CLASSIC, SPEED_NORMAL, LEVEL_MASTER, 1},
                                   {RINGS, MODE_CLASSIC, SPEED_FAST, LEVEL_CHAMPION, 1}};
