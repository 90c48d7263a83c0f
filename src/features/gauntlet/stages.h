/* The Gauntlet's stages, from the first to the last. */
#ifndef GAUNTLET_STAGES_H
#define GAUNTLET_STAGES_H

#include "ai/ai.h"
#include "game/catalogue.h"
#include "game/rules.h"

typedef struct {
    ArenaId arena; /* the open floor stands in for one that the image lacks */
    Mode mode;
    Speed speed;
    Level level;
    uint8_t rivals;
} Stage;

enum { STAGE_COUNT = 12 };

extern const Stage STAGES[STAGE_COUNT];

#endif
