/* The stand-in for a person, in the Gauntlet's stages. */
#ifndef LADDER_GAUNTLET_H
#define LADDER_GAUNTLET_H

#include "dice.h"
#include "features/gauntlet/stages.h"

/* The share of so many tries in which it clears a stage, on the wide floor. */
double gauntlet_chance(const Stage *stage, int tries, Dice seed);

/* Prints a line for each stage. */
void gauntlet_report(int tries, Dice seed);

#endif
