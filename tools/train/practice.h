/* The games that a network learns from. */
#ifndef TRAIN_PRACTICE_H
#define TRAIN_PRACTICE_H

#include "student.h"

enum { PRACTICE_MAX_MOMENTS = 1024 };

/*
 * Plays one game, and returns how many moments it wrote. `result` is from -1 to 1. The teacher,
 * `chambers`, values the options of `taught_percent` of the moments.
 */
int practice_play(const Student *student, int taught_percent, Moment *moments, float *result,
                  Dice *dice);

#endif
