/* Guesses how a game will go, so that a move can be judged by how the guess changes. Never shipped.
 */
#ifndef BRAIN_CRITIC_H
#define BRAIN_CRITIC_H

#include "../ladder/dice.h"
#include "features/brains/network/eyes.h"

/* Beside the glance, it is told a few things that the brain cannot see, each below HINT_VALUES. */
enum { HINTS = 5, HINT_VALUES = 48 };

void critic_begin(Dice *dice);
float critic_guess(const Glance *seen, const uint8_t hint[HINTS]);

/* Notes how the weights should move for the guess to be nearer `truth`. */
void critic_blame(const Glance *seen, const uint8_t hint[HINTS], float truth);

void critic_learn(float rate);

#endif
