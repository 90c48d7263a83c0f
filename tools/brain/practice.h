/* The games that a brain learns from. */
#ifndef BRAIN_PRACTICE_H
#define BRAIN_PRACTICE_H

#include "critic.h"
#include "model.h"

typedef enum {
    STAGE_IMITATE, /* a search rides, and its moves are the labels */
    STAGE_CORRECT, /* the brain rides, and the search labels its positions */
    STAGE_COMPETE, /* the brain rides, and only the outcome tells */
    STAGE_POLISH,  /* the same, with more of Hunter and of filling rooms */
    STAGES
} Stage;

enum { PRACTICE_MAX_MOMENTS = 640 };

/* A position with more than one open side. */
typedef struct {
    Glance seen;
    uint8_t hint[HINTS];
    uint8_t direction; /* the label, or from STAGE_COMPETE on the move that was drawn */
    float odds;        /* of that draw */
    float expected;    /* by the critic */
    float advantage;   /* how much better than that it went */
} Moment;

/* Keeps the trainee as it is now, to ride against later. The oldest is forgotten. */
void practice_keep_generation(int generation);

/* Plays one game, and returns how many moments it wrote. `result` is from -1 to 1. */
int practice_play(Stage stage, Moment *moments, float *result, Dice *dice);

#endif
