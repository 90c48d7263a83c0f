/* The items of the menus: which are offered, their values in words, and what a press does. */
#ifndef FRONT_CHOICES_H
#define FRONT_CHOICES_H

#include "records/settings.h"

/* A setting's value in the first line of the text, "" for an action, or NULL to hide it. */
const char *choices_text(uint8_t what);

/* Steps to the value before if left was pressed, and else to the next. It wraps. */
void choices_step(Setting setting);

#endif
