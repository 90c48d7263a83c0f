/* A held stick that repeats, for stepping through many values. */
#ifndef UI_REPEAT_H
#define UI_REPEAT_H

#include "platform.h"

/* Shows the screen, and returns the next press, or a repeat of one of these that is being held. */
Buttons repeat_await(Buttons repeating);

#endif
