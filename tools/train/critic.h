/*
 * Guesses how a game will end, so that a move can be judged by how the guess changes. It is a
 * network of one hidden layer, and is never shipped.
 */
#ifndef TRAIN_CRITIC_H
#define TRAIN_CRITIC_H

#include "../ladder/dice.h"

/* Its lit inputs: the student's own, then hints of what the student cannot see. */
enum { CRITIC_OWN_INPUTS = 128, HINTS = 7, HINT_VALUES = 48, CRITIC_MOST_LIT = 56 };

typedef struct {
    uint16_t input[CRITIC_MOST_LIT];
    int lit;
} CriticInputs;

/* Lights an input for each of the hints, which are below HINT_VALUES. */
void critic_add_hints(CriticInputs *inputs, const int hints[HINTS]);

void critic_begin(Dice *dice);
float critic_guess(const CriticInputs *inputs);

/* Adds to the gradients that would bring the guess nearer `truth`. */
void critic_add_gradients(const CriticInputs *inputs, float truth);

void critic_learn(float rate);

#endif
