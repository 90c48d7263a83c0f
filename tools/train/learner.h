/*
 * Champion's network in floating point, and its training by proximal policy optimisation. A wider
 * network of the same kind, the critic, learns how well each choice turns out.
 */
#ifndef TRAIN_LEARNER_H
#define TRAIN_LEARNER_H

#include "../ladder/dice.h"
#include "ai/champion/net.h"
#include "ai/think.h"

#include <stdio.h>

/* The critic also has hints: rows of its own, for what the rider cannot know. */
enum { HINTS = 5, HINT_ROWS = 32, CRITIC_ROWS = SENSE_ROWS + HINTS * HINT_ROWS };

/* This many points of judgement make one move e times as likely as another. */
enum { POINTS_PER_LOGIT = 10 };

typedef struct {
    uint16_t row[SENSES + HINTS]; /* the picked rows of the senses, then of the hints */
    int senses;
} Option;

typedef struct {
    Option option[MOVES];
    int options, taken;
    float odds;     /* of the taken option, when it was taken */
    float expected; /* by the critic, from -1 for a loss to 1 for a win */
    float outcome;
} Choice;

/* Starts from the shipped weights if `resume`, and otherwise from random ones. */
void learner_begin(Dice *dice, int resume);

/* In logits. */
float learner_judge(const Option *option);

/* Sets the odds and the expectation of a choice that has just been made. */
void learner_appraise(Choice *choice);

/* `curiosity` rewards a network that keeps trying other moves. */
void learner_study(const Choice *choices, int count, float rate, float curiosity, Dice *dice);

/* Writes the source of NET_WEIGHTS. */
void learner_write(FILE *file);

#endif
