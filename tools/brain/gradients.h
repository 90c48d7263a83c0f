/* The brain in training. It rides and is marked with the game's own settle, in whole numbers. */
#ifndef BRAIN_GRADIENTS_H
#define BRAIN_GRADIENTS_H

#include "../ladder/dice.h"
#include "model.h"

#include <stdbool.h>

extern Model trainee;

void gradients_begin(int kind, Dice *dice);

/* After gradients_begin(): takes over the weights of a brain of the same kind. */
void gradients_adopt(const Model *model);

/* Settles on the glance, and keeps every sweep. Returns whether the pick changed after the first.
 */
bool gradients_settle(void);

/* After a settle: how likely each side is to be drawn, by its motor neuron's strength. */
void gradients_odds(float odds[MOTORS]);

/* After gradients_settle(): notes how the weights should move, given the gain from each log-odds.
 */
void gradients_add(const float gain[MOTORS]);

/* Moves the weights as noted, by about `rate`, and rounds them into the model. */
void gradients_apply(float rate);

#endif
