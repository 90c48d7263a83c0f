/* The settings as rows of a menu: their values in words, and what a press does to them. */
#ifndef FRONT_CHOICES_H
#define FRONT_CHOICES_H

#include "records/settings.h"

/* The value in the first line of the text, or NULL if the chosen mode takes no notice of it. */
const char *choices_text(Setting setting);

/* Steps to the value before if left was pressed, and else to the next. It wraps. */
void choices_step(Setting setting);

#endif
