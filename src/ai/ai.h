/* The computer riders. They read the game and set intents; they change nothing else in it. */
#ifndef AI_AI_H
#define AI_AI_H

#include "game/riders.h"

/* In order of strength. */
typedef uint8_t Level;
enum {
    LEVEL_ROOKIE,
    LEVEL_HUNTER,
    LEVEL_RANGER,
    LEVEL_ACE,
    LEVEL_MASTER,
    LEVEL_CHAMPION,
    LEVELS,
    LEVEL_PERSON = 0xff
};

/* Who rides in each seat. */
extern Level ai_level[MAX_RIDERS];

/* Thousands of cycles that each tick needs for something else. Linked machines must agree on it. */
extern uint8_t ai_reserve;

/* Call once a round has begun. Each seed and round of a match gets different play. */
void ai_begin_round(void);

/* Sets the intent of every living computer rider for the next tick, within the tick's budget. */
void ai_think(void);

#endif
