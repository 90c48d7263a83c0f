/* The tunes and effects that the game asks for. disk/music has their notes. */
#ifndef CUES_H
#define CUES_H

#include <stdint.h>

typedef uint8_t Tune;
enum {
    TUNE_NONE,
    TUNE_TITLE, /* loops */
    TUNE_RIDE,  /* loops, under the engines and effects of a round */
    TUNE_ROUND_WON,
    TUNE_ROUND_DRAWN,
    TUNE_MATCH_WON,
    TUNE_GAME_OVER,
    TUNE_CHASE, /* like TUNE_RIDE, which an image that lacks these two plays in their place */
    TUNE_MATCH_POINT,
    TUNES
};

typedef uint8_t Effect;
enum {
    EFFECT_MOVE, /* in a menu */
    EFFECT_SELECT,
    EFFECT_COUNT,
    EFFECT_GO,
    EFFECT_TURN,
    EFFECT_TELEPORT,
    EFFECT_CRASH, /* any after this one is silent in an image that lacks it */
    EFFECT_SHOT,  /* Arcade's five pick-ups, as they are used */
    EFFECT_GHOST,
    EFFECT_BOMB,
    EFFECT_BURST,
    EFFECT_SLOW,
    EFFECT_THROW, /* of a block's mark */
    EFFECT_TAKE,  /* of a pick-up */
    EFFECT_THUD,  /* of a block */
    EFFECTS
};

enum { ENGINE_TOP = 12 };

#endif
