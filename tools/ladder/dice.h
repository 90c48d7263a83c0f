/* Seeded throws for the build machine's tools. */
#ifndef LADDER_DICE_H
#define LADDER_DICE_H

#include <stdint.h>

typedef uint64_t Dice;

/* 0 to sides - 1, by SplitMix64. */
static inline int dice_throw(Dice *dice, int sides)
{
    uint64_t mix = *dice += 0x9e3779b97f4a7c15U;

    mix = (mix ^ mix >> 30) * 0xbf58476d1ce4e5b9U;
    mix = (mix ^ mix >> 27) * 0x94d049bb133111ebU;
    return (int)((mix ^ mix >> 31) % (uint64_t)sides);
}

static inline int dice_between(Dice *dice, int least, int most)
{
    return least + dice_throw(dice, most - least + 1);
}

#endif
