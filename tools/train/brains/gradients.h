/* The gradients of a brain in training. It is scored by the game's own settle, in whole numbers. */
#ifndef TRAIN_BRAINS_GRADIENTS_H
#define TRAIN_BRAINS_GRADIENTS_H

#include "../../ladder/dice.h"
#include "model.h"

extern Model trainee;

/* Gives the trainee random weights. */
void gradients_begin(int kind, Dice *dice);

/* After gradients_begin(): takes over the weights of a brain of the same kind. */
void gradients_adopt(const Model *model);

/* Settles on the glance, keeping every sweep, and gives each direction's log-odds. */
void gradients_settle(float logits[MOTORS]);

/* After gradients_settle(): adds to the gradients, given the gain from each log-odds. */
void gradients_add(const float gain[MOTORS]);

/* Moves the weights up their gradients by about `rate`, and rounds them into the trainee. */
void gradients_apply(float rate);

#endif
