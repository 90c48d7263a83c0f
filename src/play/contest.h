/* Whole matches. */
#ifndef PLAY_CONTEST_H
#define PLAY_CONTEST_H

#include "play/play.h"

/* Plays a match by the rules and the seats as they stand, and its rematches. */
void contest_run(Occasion kind);

/* Plays the lobby's match, and its rematches. */
void contest_play(void);

/* Plays a short match between computer riders, another each time. */
void contest_demo(void);

#endif
