/* A network in training. It rides with the game's own code, and in whole numbers. */
#ifndef TRAIN_STUDENT_H
#define TRAIN_STUDENT_H

#include "ai/champion/senses.h"
#include "ai/think.h"
#include "critic.h"
#include "features/brains/network/eyes.h"

#include <stdbool.h>
#include <stdio.h>

/* A position in which the network chose between two or three options. */
typedef struct {
    union {
        Glance glance;               /* a brain's inputs */
        uint8_t rows[MOVES][SENSES]; /* Champion's, by option: the row that each sense picked */
    } seen;
    bool open[MOVES];
    Heading heading[MOVES];
    CriticInputs critic;
    uint8_t taken;
    float odds;          /* of the taken option, when it was taken */
    float expected;      /* by the critic, from -1 for a loss to 1 for a win */
    float advantage;     /* how much better than that it went */
    float taught[MOVES]; /* the teacher's values on the same scale, or all 0 */
} Moment;

typedef enum {
    PARTNER_HUNTER,
    PARTNER_ACE,
    PARTNER_SELF,
    PARTNER_ONE_ROUND, /* searches for territory, each with random values for cells and edges */
    PARTNER_TWO_ROUNDS,
    PARTNER_THREE_ROUNDS,
    PARTNER_FOUR_ROUNDS,
    PARTNER_FIVE_ROUNDS,
    PARTNER_CHAMBERS, /* with fewer nodes than it has on the ladder */
    PARTNERS
} PartnerKind;

typedef enum { FLOOR_DUEL, FLOOR_SMALL, FLOOR_VARIED, FLOOR_ARENA, FLOORS } FloorKind;

/* What a network practises. Shares are percentages of its games. */
typedef struct {
    int partners[PARTNERS];
    int floors[FLOORS];
    int fast;        /* with the budget of 80 ms */
    int odd_budget;  /* of the rest, with a slower speed or a smaller budget */
    int filled;      /* that go on to filling its room, once the riders are apart */
    int passes;      /* over each lesson */
    float thrift;    /* the part of its room that it can expect to fill */
    float rate;      /* of the first lesson; it falls evenly to 0 */
    float curiosity; /* the reward for keeping its options open */
} Syllabus;

typedef struct {
    const char *name;
    Syllabus syllabus;

    /* Starts from the weights in a file, or for NULL from random ones. */
    void (*begin)(const char *path, Dice *dice);

    /*
     * Fills in a moment's inputs and options, and starts its critic's. If the network has no choice
     * to make, sets the seat's intent instead and returns false.
     */
    bool (*observe)(uint8_t seat, Moment *moment);

    /* The log-odds of each open option, give or take a constant. */
    void (*score)(const Moment *moment, float logits[MOVES]);

    /* After score(): adds to the weights' gradients, given the gain from each of the log-odds. */
    void (*add_gradients)(const Moment *moment, const float gain[MOVES]);

    /* Moves the weights up their gradients by about `rate`, and rounds them. */
    void (*learn)(float rate);

    /* Writes the weights as the game keeps them. The moments are a sample of its play. */
    void (*write)(const Moment *moments, int count, FILE *file);
} Student;

extern const Student STUDENT_CHAMPION, STUDENT_DEEP, STUDENT_FLAT;

#endif
