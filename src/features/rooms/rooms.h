/*
 * Once the riders are walled apart, this lights each one's room, shows the sizes, and calls the
 * round for a clear leader. It works between ticks, out of the computer riders' budget.
 */
#ifndef ROOMS_ROOMS_H
#define ROOMS_ROOMS_H

#include "play/referee.h"

/* For referee_of_rooms. */
Outcome rooms_follow(RoundEvent event);

#endif
