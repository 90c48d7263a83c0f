/* A student's scores as odds, and how to improve them. */
#ifndef TRAIN_POLICY_H
#define TRAIN_POLICY_H

#include "student.h"

/* Draws an option by the student's odds, and notes it in the moment. */
void policy_draw(const Student *student, Moment *moment, Dice *dice);

/* Adds to the student's gradients what the moment's outcome and its teacher have to say. */
void policy_study(const Student *student, const Moment *moment, float curiosity);

#endif
