/*
 * Duels for Champion to learn from. The shipped rider plays them, with the learner's network in the
 * place of net.c, on floors, budgets and against partners that differ from game to game.
 */
#ifndef TRAIN_SPARRING_H
#define TRAIN_SPARRING_H

#include "learner.h"

/* Both riders of a duel together make no more choices than this. */
enum { SPARRING_MAX_CHOICES = 1024 };

/* Plays a duel and writes down Champion's choices. Returns how many; `result` is from -1 to 1. */
int sparring_play(Choice *choices, float *result, Dice *dice);

#endif
